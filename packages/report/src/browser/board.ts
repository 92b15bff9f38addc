/** The floor on the screen, as stacked drawings: the browser keeps those that a run cannot change between frames. */
import { isLong } from "../cart/footprint.ts";
import { type Content, html, type Markup } from "../markup.ts";
import {
  cartLayer,
  endLayer,
  floorPanel,
  MARGIN,
  pathLayer,
  squaresLayer,
  stepLine,
  takenLayer,
  turnsLayer,
} from "../svg/floor.ts";
import { box, CELL, centre, shape } from "../svg/panel.ts";
import { fill, find } from "./dom.ts";
import type { Timeline } from "./timeline.ts";

/** On a heat map, the steps just taken are drawn as a line behind the cart. */
const TAIL = 16;
const MOST_PIXELS_A_UNIT = 3.2;

export function drawFloor(board: HTMLElement, { footprint }: Timeline): void {
  const { width, height, body } = floorPanel(footprint, html``);
  const sheet = (content: Markup) =>
    html`<svg class="picture" viewBox="0 0 ${width} ${height}">${content}</svg>`;
  const layer = (name: string, content: Content) =>
    sheet(html`<g data-layer="${name}" transform="translate(${MARGIN} ${MARGIN})">${content}</g>`);
  const layers = [
    sheet(body),
    layer("under", []),
    layer("fixed", [squaresLayer(footprint, "#/\\S*"), turnsLayer(footprint, "left")]),
    layer("over", []),
    layer("cursor", html`<path class="cursor"/>`),
  ];
  fill(
    board,
    html`<div role="img" aria-label="A floor of ${footprint.height} × ${footprint.width} squares" style="max-width:${width * MOST_PIXELS_A_UNIT}px">${layers}</div>`,
  );
}

export function drawFrame(board: HTMLElement, { footprint, poses, mostVisits }: Timeline): void {
  const recent = isLong(footprint.run)
    ? poses.subarray(Math.max(0, footprint.step - TAIL), footprint.step)
    : [];
  const tail = shape("tail", Array.from(recent, (pose) => stepLine(footprint, pose)).join(""));
  fill(find(board, "[data-layer=under]"), html`${pathLayer(footprint, mostVisits)}${tail}`);
  fill(
    find(board, "[data-layer=over]"),
    html`${takenLayer(footprint)}${turnsLayer(footprint, "right")}${endLayer(footprint)}${cartLayer(footprint)}`,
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
