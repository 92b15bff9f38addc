import { html, type Key, type Picture } from "@orecart/core/puzzle";
import { CELL, centre, disc, ground, key, shape } from "@orecart/report/drawing";
import { blocksOf, largest } from "./blocks.ts";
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
import { type FloorRun, footprintOf, MOST_DETAILED_SIDE, MOST_DRAWN_STEPS } from "./footprint.ts";
import { cartSentence } from "./view.ts";

/** A picture shows at most `mostSteps` steps, and groups squares into blocks if a side exceeds `mostSide`. */
type Detail = { mostSteps: number; mostSide: number };

export const FULL: Detail = { mostSteps: MOST_DRAWN_STEPS, mostSide: MOST_DETAILED_SIDE };
/** A report holds many pictures, so each gets less detail, to limit its time and its size. */
export const THUMBNAIL: Detail = { mostSteps: 1_000_000, mostSide: 48 };

export function cartPicture(view: FloorRun, { mostSteps, mostSide }: Detail): Picture {
  const side = Math.ceil(Math.max(view.rows.length, view.rows[0].length) / mostSide);
  const drawn = side === 1 ? bySquares(view, mostSteps) : byBlocks(view, side, mostSteps);
  // Thumbnails share one key, but each heat map has its own scale, so their key gives no number.
  const shared = (each: Key) => (each.label.includes(", up to") ? { ...each, label: "more visits" } : each);
  const keys = mostSide < FULL.mostSide ? drawn.keys.map(shared) : drawn.keys;
  return { sentence: cartSentence(view.run, mostSteps), panels: drawn.panels, keys };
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
