import { blocksOf, largest } from "../cart/blocks.ts";
import { type FloorRun, footprintOf, MOST_DETAILED_SIDE, MOST_DRAWN_STEPS } from "../cart/footprint.ts";
import { html } from "../markup.ts";
import { cartSentence } from "../sentences.ts";
import {
  endLayer,
  floorKeys,
  floorPanel,
  heat,
  heatKeys,
  pathLayer,
  squaresLayer,
  takenLayer,
} from "./floor.ts";
import { CELL, centre, disc, ground, key, type Picture, shape } from "./panel.ts";

type Detail = { mostSteps: number; mostSide: number };

const FULL: Detail = { mostSteps: MOST_DRAWN_STEPS, mostSide: MOST_DETAILED_SIDE };
/** Bounds the time and the bytes that each of a report's many pictures takes. */
export const THUMBNAIL: Detail = { mostSteps: 1_000_000, mostSide: 48 };

export function cartPicture(view: FloorRun, { mostSteps, mostSide } = FULL): Picture {
  const side = Math.ceil(Math.max(view.rows.length, view.rows[0].length) / mostSide);
  const drawn = side === 1 ? bySquares(view, mostSteps) : byBlocks(view, side, mostSteps);
  return { sentence: cartSentence(view.run, mostSteps), ...drawn };
}

function bySquares(view: FloorRun, mostSteps: number): Omit<Picture, "sentence"> {
  const footprint = footprintOf(view, mostSteps);
  const layers = html`${pathLayer(footprint)}${squaresLayer(footprint, "#/\\TS*")}${takenLayer(footprint)}${endLayer(footprint)}`;
  return { panels: [floorPanel(footprint, layers)], keys: floorKeys(footprint, largest(footprint.visits)) };
}

function byBlocks(view: FloorRun, side: number, mostSteps: number): Omit<Picture, "sentence"> {
  const { height, width, steps, onLoop, start, end } = blocksOf(view, side, mostSteps);
  const most = largest(steps);
  const radius = Math.max(7, (Math.max(height, width) * CELL) / 100);
  const body = html`${ground(height, width)}${heat(steps, width, most, (at) => onLoop[at] === 1)}
    ${shape("start", centre(start, width) + disc(radius))}${shape("ore", centre(end, width) + disc(radius * 0.7))}`;
  return {
    panels: [{ width: width * CELL, height: height * CELL, body }],
    keys: [
      ...heatKeys(most, `steps in a block of ${side} × ${side} squares`, view.run.outcome === "loop"),
      key("start", ["start", disc(5)]),
      key("last step", ["ore", disc(5)]),
    ],
  };
}
