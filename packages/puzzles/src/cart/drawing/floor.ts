/** Draws a floor and the cart's path in SVG layers, which still pictures and the frames of a replay share. */

import { html, type Key, type Markup, type Panel } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { box, CELL, centre, disc, ground, key, shape, stamp, text } from "@orecart/report/drawing";
import { largest, shadeOf } from "./blocks.ts";
import { type Footprint, isLong } from "./footprint.ts";

/** The space around the squares, for the row and column numbers and the arrow where the cart leaves. */
export const MARGIN = 16;
const SHADES = 8;
const GEM = "m0-5.5l5 5.5-5 5.5-5-5.5z";
const RING = disc(9);
const LETTERS = {
  T: "m-2.8-2.8h5.6m-2.8 0v6.2",
  L: "m-1.8-3.2v6.2h4.4",
  R: "m-2 3.2v-6.4h2.4a1.8 1.8 0 0 1 0 3.6h-2.4m2.2 0l2.2 2.8",
  S: "m2.2-2.3c-1-1.5-4.4-1.3-4.4.6 0 2.2 4.5 1 4.5 3.4 0 2-3.6 2.2-4.7.5",
};
const ARROW = "m7-3.5l5.5 3.5-5.5 3.5z";
const CART = "m-6-5.5h7.5l6.5 5.5-6.5 5.5h-7.5z";
/** The change in x and y for one step north, east, south and west. */
const MOVES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The shapes that draw each kind of square, as a CSS class and an outline. Later shapes cover earlier ones. */
export const SQUARE_SHAPES: Record<string, [className: string, outline: string][]> = {
  ".": [["rail", disc(0.9)]],
  "*": [["ore", GEM]],
  "#": [["buffer", box(14)]],
  "/": [["mirror", "m-6.5 6.5l13-13"]],
  "\\": [["mirror", "m-6.5-6.5l13 13"]],
  T: [
    ["switch", disc(6.5)],
    ["letter", LETTERS.T],
  ],
  S: [
    ["start", disc(6.5)],
    ["letter", LETTERS.S],
  ],
};

export function floorPanel({ height, width }: Footprint, layers: Markup): Panel {
  const every = Math.max(height, width) > 32 ? 10 : 1;
  const numbers = (count: number, place: (middle: number) => [x: number, y: number]) =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) =>
      text("index", ...place((index * every + 0.5) * CELL), index * every),
    );
  let lines = "";
  for (let row = 1; row < height; row++) lines += `M0 ${row * CELL}h${width * CELL}`;
  for (let col = 1; col < width; col++) lines += `M${col * CELL} 0v${height * CELL}`;
  return {
    width: width * CELL + 2 * MARGIN,
    height: height * CELL + 2 * MARGIN,
    body: html`<g transform="translate(${MARGIN} ${MARGIN})">${ground(height, width)}${shape("lattice", lines)}
      <g font-size="${every > 1 ? 12 : 6}">${numbers(width, (x) => [x, -8])}${numbers(height, (y) => [-8, y])}</g>${layers}</g>`,
  };
}

/** Draws a heat map of `counts`. Squares for which `isOnLoop` is true take the loop's colour. */
export function heat(
  counts: Uint32Array,
  width: number,
  most: number,
  isOnLoop: (at: number) => boolean,
): Markup {
  const outlines = Array<string>(2 * SHADES).fill("");
  counts.forEach((count, at) => {
    if (count === 0) return;
    outlines[shadeOf(count, most, SHADES) + (isOnLoop(at) ? SHADES : 0)] += centre(at, width) + box(CELL);
  });
  return html`${outlines.map((outline, index) => {
    const opacity = (0.1 + 0.08 * (index % SHADES)).toFixed(2);
    const name = index < SHADES ? "heat" : "heat-loop";
    return outline && html`<path class="${name}" opacity="${opacity}" d="${outline}"/>`;
  })}`;
}

export function heatKeys(most: number, unit: string, loops: boolean): Key[] {
  const ramp = (name: string) =>
    html`${[0.15, 0.4, 0.66].map(
      (opacity, index) => html`<path class="${name}" opacity="${opacity}" d="M${1 + 6 * index} 3h6v14h-6z"/>`,
    )}`;
  const keys = [{ sample: ramp("heat"), label: `${unit}, up to ${grouped(most)}` }];
  return loops ? [...keys, { sample: ramp("heat-loop"), label: "on the loop" }] : keys;
}

/** Returns the outline of one step from `pose`. It ends on the next square, or at the edge of a buffer. */
export function stepLine(footprint: Footprint, pose: number): string {
  const [right, down] = MOVES[pose & 3];
  const { width } = footprint;
  const length = footprint.squareAt((pose >> 2) + down * width + right) === "#" ? CELL / 2 : CELL;
  return `${centre(pose >> 2, width)}l${right * length} ${down * length}`;
}

/** Draws the path so far. A long run is drawn as a heat map, whose darkest shade means `most` visits. */
export function pathLayer(footprint: Footprint, most = largest(footprint.visits)): Markup {
  const { visits, width, lead, loop } = footprint;
  const out = footprint.hasLeft && atPose("path", "h18", footprint.pose, width);
  if (isLong(footprint.run)) return html`${heat(visits, width, most, (at) => footprint.isOnLoop(at))}${out}`;
  const lines = (steps: Uint32Array) =>
    steps.reduce((all, count, pose) => (count > 0 ? all + stepLine(footprint, pose) : all), "");
  return html`${shape("path", lines(lead))}${shape("loop", lines(loop))}${out}`;
}

/** Draws every square whose character is in `kinds`, as it was before the run. */
export function squaresLayer(footprint: Footprint, kinds: string): Markup {
  const { height, width } = footprint;
  return html`${[...kinds].map((kind) =>
    SQUARE_SHAPES[kind].map(([name, outline]) =>
      shape(
        name,
        stamp(height, width, outline, (at) => footprint.squareAt(at) === kind),
      ),
    ),
  )}`;
}

/** Draws an empty outline over each piece of ore that has been taken. */
export function takenLayer(footprint: Footprint): Markup {
  const { height, width, visits } = footprint;
  return shape(
    "taken",
    stamp(height, width, GEM, (at) => visits[at] > 0 && footprint.squareAt(at) === "*"),
  );
}

/**
 * Draws the way that switches turn next. The `left` layer marks every switch, since all begin by turning left.
 * The `right` layer is drawn over it, and marks only those that now turn right.
 */
export function turnsLayer(footprint: Footprint, turn: "left" | "right"): Markup {
  const { height, width, visits } = footprint;
  const on = (outline: string) =>
    stamp(
      height,
      width,
      outline,
      (at) => (turn === "left" || visits[at] % 2 === 1) && footprint.squareAt(at) === "T",
    );
  return html`${shape(`switch ${turn}`, on(disc(turn === "left" ? 6.5 : 6.8)))}${shape("letter", on(turn === "left" ? LETTERS.L : LETTERS.R))}`;
}

/** Draws an outline on the square of `pose`, turned to its heading. The outline must be given facing east. */
function atPose(className: string, outline: string, pose: number, width: number): Markup {
  const place = `translate(${centre(pose >> 2, width).slice(1)}) rotate(${((pose & 3) - 1) * 90})`;
  return html`<path class="${className}" transform="${place}" d="M0 0${outline}"/>`;
}

/** Marks where the loop starts, or where the cart left the floor once it has done so. */
export function endLayer({ loopPose, hasLeft, pose, width }: Footprint): Markup {
  if (loopPose !== undefined) {
    return html`${atPose("loop-start", RING, loopPose, width)}${atPose("loop-arrow", `m2 0${ARROW}`, loopPose, width)}`;
  }
  return hasLeft ? atPose("way-out", `m11 0${ARROW}`, pose, width) : html``;
}

export function cartLayer({ pose, width }: Footprint): Markup {
  return atPose("cart", CART, pose, width);
}

export function floorKeys({ run, rows, loopPose }: Footprint, most: number): Key[] {
  const loops = run.outcome === "loop";
  const keys = isLong(run) ? heatKeys(most, "visits", loops) : [key("path", ["path", "m-7 0h14"])];
  if (loops && !isLong(run)) keys.push(key("loop", ["loop", "m-7 0h14"]));
  if (loopPose !== undefined) keys.push(key("loop starts", ["loop-start", disc(7)]));
  if (rows.some((row) => row.includes("*")))
    keys.push(key("ore", ["ore", GEM]), key("ore taken", ["taken", GEM]));
  return keys;
}

export const REPLAY_KEYS = [
  key("cart", ["cart", CART]),
  key("turns left next", ["switch", disc(6.5)], ["letter", LETTERS.L]),
  key("turns right next", ["switch right", disc(6.5)], ["letter", LETTERS.R]),
];
