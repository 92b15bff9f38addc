/** The cart's part of a page's script. */
import { OrecartError, parseFloor } from "@orecart/core";
import { SQUARES } from "@orecart/core/internal";
import { type Answer, html, type Replayer, type Rows, type Timeline } from "@orecart/core/puzzle";
import { tidyGrid } from "@orecart/core/text";
import { key, shape } from "@orecart/report/drawing";
import {
  cartLayer,
  endLayer,
  floorKeys,
  floorPanel,
  MARGIN,
  pathLayer,
  REPLAY_KEYS,
  SQUARE_SHAPES,
  squaresLayer,
  stepLine,
  takenLayer,
  turnsLayer,
} from "../drawing/floor.ts";
import { isLong, replayRefusal } from "../drawing/footprint.ts";
import { runOf } from "../run-of.ts";
import { answer, now } from "./readout.ts";
import { Recording } from "./recording.ts";

/** On a heat map, the steps just taken are drawn as a line behind the cart. */
const TAIL = 16;

const BRUSHES = {
  "*": "Ore",
  "#": "Buffer",
  "/": "Mirror /",
  "\\": "Mirror \\",
  T: "Switch",
  S: "Start",
  ".": "Rail",
};

/** An error names its place in the text as it was pasted. */
function read(text: string): Rows {
  const { rows, locate } = tidyGrid(text, SQUARES);
  try {
    parseFloor(rows);
  } catch (error) {
    throw error instanceof OrecartError ? locate(error) : error;
  }
  const refusal = replayRefusal(rows);
  if (refusal) throw new OrecartError("too-large", refusal);
  return rows;
}

function place(rows: Rows, row: number, col: number, square: string): Rows {
  if (rows[row][col] === "S") {
    throw new OrecartError("no-start", "A floor needs its start. To move it, place S on another square.");
  }
  const cleared = rows.map((line) => (square === "S" ? line.replace("S", ".") : line));
  return cleared.with(row, cleared[row].slice(0, col) + square + cleared[row].slice(col + 1));
}

function open(rows: Rows, known?: Answer): Timeline {
  const recording = new Recording(rows, known && runOf(known));
  const { footprint, poses, last, mostVisits, switches } = recording;
  const { run, height, width } = footprint;
  const tail = () => {
    const recent = isLong(run) ? poses.subarray(Math.max(0, footprint.step - TAIL), footprint.step) : [];
    return shape("tail", Array.from(recent, (pose) => stepLine(footprint, pose)).join(""));
  };
  return {
    last,
    get step() {
      return footprint.step;
    },
    loopStart: run.outcome === "loop" ? run.loopStart : undefined,
    seek: (step) => recording.seek(step),
    ground: {
      ...floorPanel(footprint, html``),
      margin: MARGIN,
      title: `A floor of ${height} × ${width} squares`,
    },
    layers: {
      under: () => html`${pathLayer(footprint, mostVisits)}${tail()}`,
      fixed: html`${squaresLayer(footprint, "#/\\S*")}${turnsLayer(footprint, "left")}`,
      over: () =>
        html`${takenLayer(footprint)}${turnsLayer(footprint, "right")}${endLayer(footprint)}${cartLayer(footprint)}`,
    },
    keys: [...floorKeys(footprint, mostVisits), ...REPLAY_KEYS.slice(0, switches.length > 0 ? undefined : 1)],
    answer: answer(recording),
    now: () => now(recording),
  };
}

const brushes = Object.entries(BRUSHES).map(([square, name]) => ({
  square,
  ...key(name, ...SQUARE_SHAPES[square]),
}));

Object.assign(globalThis, { replayer: { read, brushes, blank: ".", place, open } satisfies Replayer });
