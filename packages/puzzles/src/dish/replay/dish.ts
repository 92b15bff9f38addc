/** The dish's replay, which runs in the browser. It sets the global `replayer` that the page's script uses. */
import { load, solveDish } from "@orecart/core/dish";
import { type Answer, OrecartError, type Replayer, type Rows, type Timeline } from "@orecart/core/puzzle";
import { disc, key } from "@orecart/report/drawing";
import { requireDrawable } from "../../picture-size.ts";
import { readPastedGrid } from "../../read-grid.ts";
import { BLOCK, bareDish, DISH_KEYS, ROCK } from "../drawing/picture.ts";
import { type DishOptions, outcomeOf } from "../drawing/view.ts";
import { answer, now } from "./readout.ts";
import { Recording, TILTS } from "./recording.ts";
import { rocksLayer } from "./rocks.ts";

/** The search for an edited dish's loop stops when squares × spins reaches this, since more would hang the page. */
const MOST_SEARCHED = 1_000_000_000;

function solve(rows: Rows, options: Partial<DishOptions>, maxSteps: number): Answer {
  try {
    const spins = options.spins === undefined ? undefined : BigInt(options.spins);
    const { loopStart, loopLength, ...parts } = solveDish(rows, { spins, maxSteps });
    return { ...parts, loop_start: loopStart, loop_length: loopLength };
  } catch (error) {
    if (error instanceof OrecartError && error.code === "undecided") return { status: "undecided" };
    throw error;
  }
}

function open(rows: Rows, options: Partial<DishOptions>, known?: Answer): Timeline {
  requireDrawable(rows);
  const [height, width] = [rows.length, rows[0].length];
  const searched = Math.min(options.maxSteps ?? Infinity, Math.floor(MOST_SEARCHED / (height * width)));
  const outcome = outcomeOf(known ?? solve(rows, options, searched), options);
  const recording = new Recording(rows, outcome, searched);
  return {
    last: recording.spins * TILTS.length,
    unit: "tilt",
    loopStart: outcome?.loop && outcome.loop.start * TILTS.length,
    answerStep: outcome && outcome.equivalentSpin * TILTS.length,
    movesSquares: true,
    seek: (step) => recording.seek(step),
    ground: { ...bareDish(rows), title: `A dish of ${height} × ${width} squares` },
    layers: [() => rocksLayer(recording)],
    keys: [...DISH_KEYS, key("rolled in this tilt", ["trail", "m-6 0h12"])],
    ...answer(recording, known ? options.maxSteps : searched),
    now: () => now(recording),
  };
}

const brushes = [
  { square: "O", ...key("Round rock", ["rock", ROCK]) },
  { square: "#", ...key("Fixed rock", ["fixed", BLOCK]) },
  { square: ".", ...key("Empty", ["fixed", disc(0.1)]) },
];
const read = (text: string) => readPastedGrid(text, ".O#", load);

Object.assign(globalThis, { replayer: { open, read, brushes } satisfies Replayer<DishOptions> });
