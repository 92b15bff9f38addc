/** The floor on the screen. What a run cannot change is drawn once, and the rest for each frame. */
import { isLong } from "../cart/footprint.ts";
import { html } from "../markup.ts";
import {
  cartLayer,
  endLayer,
  floorPanel,
  MARGIN,
  oreLayer,
  pathLayer,
  squaresLayer,
  stepLine,
  turnsLayer,
} from "../svg/floor.ts";
import { box, CELL, centre, inlineSvg, shape } from "../svg/panel.ts";
import { fill, find } from "./dom.ts";
import type { Timeline } from "./timeline.ts";

/** On a heat map, the steps just taken are drawn as a line behind the cart. */
const TAIL = 16;
const MOST_PIXELS_A_UNIT = 3.2;

export function drawFloor(board: HTMLElement, { footprint }: Timeline): void {
  const layers = html`<g data-layer="under"></g>${squaresLayer(footprint, "#/\\S")}<g data-layer="over"></g><path class="cursor"/>`;
  const panel = floorPanel(footprint, layers);
  fill(board, inlineSvg(panel, `A floor of ${footprint.height} × ${footprint.width} squares`));
  find(board, "svg").style.maxWidth = `${panel.width * MOST_PIXELS_A_UNIT}px`;
}

export function drawFrame(board: HTMLElement, { footprint, poses, mostVisits }: Timeline): void {
  const recent = isLong(footprint.run)
    ? poses.subarray(Math.max(0, footprint.step - TAIL), footprint.step)
    : [];
  const tail = shape("tail", Array.from(recent, (pose) => stepLine(footprint, pose)).join(""));
  fill(find(board, "[data-layer=under]"), html`${pathLayer(footprint, mostVisits)}${tail}`);
  fill(
    find(board, "[data-layer=over]"),
    html`${oreLayer(footprint)}${turnsLayer(footprint)}${endLayer(footprint)}${cartLayer(footprint)}`,
  );
}

export function drawCursor(board: HTMLElement, row: number, col: number): void {
  find(board, ".cursor").setAttribute("d", centre(row * (col + 1) + col, col + 1) + box(CELL));
}

/** The square under a click, which may lie outside the floor. */
export function squareUnder(
  board: HTMLElement,
  { clientX, clientY }: MouseEvent,
): { row: number; col: number } {
  const matrix = find<SVGSVGElement>(board, "svg").getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
  return { row: Math.floor((y - MARGIN) / CELL), col: Math.floor((x - MARGIN) / CELL) };
}
