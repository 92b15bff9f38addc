/** The cart's replay, which runs in the browser. It sets the global `replayer` that the page's script uses. */
import { OrecartError, parseFloor, simulate } from "@orecart/core";
import { SQUARES } from "@orecart/core/internal";
import { type Answer, html, type Replayer, type Rows, type Timeline } from "@orecart/core/puzzle";
import { key, shape } from "@orecart/report/drawing";
import { refuse } from "../../picture-size.ts";
import { readPastedGrid } from "../../read-grid.ts";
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
import { runOf } from "../drawing/view.ts";
import { answer, now } from "./readout.ts";
import { Recording } from "./recording.ts";

/** On a heat map, this many of the latest steps are drawn as a line behind the cart. */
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

/**
 * An edited floor is simulated for at most this many steps, whatever the options say, since more would hang the
 * page. It is also the command's default limit.
 */
const MOST_SEARCHED = 100_000_000;

type Options = { strict: boolean; maxSteps: number };

/** Keeps exactly one start on the floor: placing a new one removes the old, and the old cannot be painted over. */
function makeRoom(rows: Rows, row: number, col: number, square: string): Rows {
  if (square === "S") return rows.map((line) => line.replace("S", "."));
  if (rows[row][col] !== "S") return rows;
  throw new OrecartError("no-start", "A floor needs its start. To move it, place S on another square.");
}

function open(rows: Rows, options: Partial<Options>, known?: Answer): Timeline {
  refuse(replayRefusal(rows));
  const maxSteps = Math.min(options.maxSteps ?? Infinity, MOST_SEARCHED);
  const run = known ? runOf(known) : simulate(parseFloor(rows, options), { maxSteps });
  const recording = new Recording(rows, run);
  const { footprint, poses, last, mostVisits, switches } = recording;
  const { height, width } = footprint;
  const tail = () => {
    const recent = isLong(run) ? poses.subarray(Math.max(0, footprint.step - TAIL), footprint.step) : [];
    return shape("tail", Array.from(recent, (pose) => stepLine(footprint, pose)).join(""));
  };
  return {
    last,
    loopStart: run.outcome === "loop" ? run.loopStart : undefined,
    seek: (step) => recording.seek(step),
    ground: {
      ...floorPanel(footprint, html``),
      margin: MARGIN,
      title: `A floor of ${height} × ${width} squares`,
    },
    layers: [
      () => html`${pathLayer(footprint, mostVisits)}${tail()}`,
      html`${squaresLayer(footprint, "#/\\S*")}${turnsLayer(footprint, "left")}`,
      () =>
        html`${takenLayer(footprint)}${turnsLayer(footprint, "right")}${endLayer(footprint)}${cartLayer(footprint)}`,
    ],
    focus: () => ({ row: Math.floor((footprint.pose >> 2) / width), col: (footprint.pose >> 2) % width }),
    keys: [...floorKeys(footprint, mostVisits), ...REPLAY_KEYS.slice(0, switches.length > 0 ? undefined : 1)],
    ...answer(recording),
    now: () => now(recording),
  };
}

const brushes = Object.entries(BRUSHES).map(([square, name]) => ({
  square,
  ...key(name, ...SQUARE_SHAPES[square]),
}));

const read = (text: string) => readPastedGrid(text, SQUARES, parseFloor);

Object.assign(globalThis, { replayer: { open, read, brushes, makeRoom } satisfies Replayer<Options> });
