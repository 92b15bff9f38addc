/** Draws the input as a stack of SVG layers. Only the layers that a run can change are redrawn for each frame. */
import { type Content, html, type Timeline } from "@orecart/core/puzzle";
import { box, CELL, centre } from "../svg/panel.ts";
import { fill, find } from "./dom.ts";

const MOST_PIXELS_A_UNIT = 3.2;

export function drawGround(board: HTMLElement, { ground, layers }: Timeline): void {
  const { width, height, body, margin = 0, title } = ground;
  const sheet = (content: Content) =>
    html`<svg class="picture" viewBox="0 0 ${width} ${height}">${content}</svg>`;
  const drawn = [...layers, html`<path class="cursor"/>`].map((content, index) =>
    sheet(
      html`<g data-layer="${index}" transform="translate(${margin} ${margin})">${typeof content !== "function" && content}</g>`,
    ),
  );
  fill(
    board,
    html`<div role="img" aria-label="${title}" style="max-width:${width * MOST_PIXELS_A_UNIT}px">${sheet(body)}${drawn}</div>`,
  );
}

export function drawFrame(board: HTMLElement, { layers }: Timeline): void {
  for (const [index, content] of layers.entries()) {
    if (typeof content === "function") fill(find(board, `[data-layer="${index}"]`), content());
  }
}

export function drawCursor(board: HTMLElement, row: number, col: number): void {
  find(board, ".cursor").setAttribute("d", centre(row * (col + 1) + col, col + 1) + box(CELL));
}

/** Returns the row and column under a click, which may lie outside the grid. */
export function squareUnder(
  board: HTMLElement,
  { clientX, clientY }: MouseEvent,
): { row: number; col: number } {
  const matrix = find<SVGGElement>(board, "g:has(> .cursor)").getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
  return { row: Math.floor(y / CELL), col: Math.floor(x / CELL) };
}
