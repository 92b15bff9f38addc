/**
 * Draws the input as a stack of SVG layers. Only the layers that a run can change are redrawn for each frame. A large
 * input can be zoomed, and the board then scrolls to follow the action.
 */
import { type Content, html, type Timeline } from "@orecart/core/puzzle";
import { box, CELL, centre } from "../svg/panel.ts";
import { fill, find } from "./dom.ts";

export type Square = { row: number; col: number };

const MOST_PIXELS_A_UNIT = 3.2;
/** With more squares than this along a side, a square may be under 10 pixels, which is too small to watch. */
const MOST_UNZOOMED = 40;
/** A zoomed board scrolls when what it follows comes within this share of its size from an edge. */
const EDGE = 0.15;

export class Board {
  readonly element: HTMLElement;
  readonly #zoomButton: HTMLElement;
  /** This is unset until the reader presses Zoom. */
  #wantsZoom: boolean | undefined;
  #isLarge = false;
  #isZoomed = false;
  #focus: Square | undefined;
  #margin = 0;

  constructor(root: HTMLElement) {
    this.element = find(root, ".board");
    this.#zoomButton = find(root, "[data-action=zoom]");
  }

  /** The square of what the timeline follows, such as the cart. It may lie outside the grid. */
  get focus(): Square | undefined {
    return this.#focus;
  }

  drawGround({ ground, layers, focus }: Timeline): void {
    const { width, height, body, margin = 0, title } = ground;
    const sheet = (content: Content) =>
      html`<svg class="picture" viewBox="0 0 ${width} ${height}">${content}</svg>`;
    const drawn = [...layers, html`<path class="beacon"/><path class="cursor"/>`].map((content, index) =>
      sheet(
        html`<g data-layer="${index}" transform="translate(${margin} ${margin})">${typeof content !== "function" && content}</g>`,
      ),
    );
    fill(
      this.element,
      html`<div role="img" aria-label="${title}" style="--width:${width}px;max-width:${width * MOST_PIXELS_A_UNIT}px">${sheet(body)}${drawn}</div>`,
    );
    this.#margin = margin;
    this.#isLarge = Math.max(width, height) - 2 * margin > MOST_UNZOOMED * CELL;
    this.#setZoomed(this.#wantsZoom ?? focus !== undefined);
  }

  /** With `follows`, a zoomed board also scrolls to keep the timeline's focus in view. */
  drawFrame({ layers, focus }: Timeline, follows: boolean): void {
    for (const [index, content] of layers.entries()) {
      if (typeof content === "function") fill(find(this.element, `[data-layer="${index}"]`), content());
    }
    this.#focus = focus?.();
    if (!this.#focus || !this.#isLarge) return;
    find(this.element, ".beacon").setAttribute("d", `${centreOf(this.#focus)}h0`);
    if (follows) this.reveal(this.#focus);
  }

  drawCursor(square: Square): void {
    find(this.element, ".cursor").setAttribute("d", centreOf(square) + box(CELL));
  }

  toggleZoom(): void {
    this.#wantsZoom = !this.#isZoomed;
    this.#setZoomed(this.#wantsZoom);
    if (this.#focus) this.reveal(this.#focus);
  }

  /** Scrolls a square to the middle of a zoomed board, unless it is well inside already. */
  reveal({ row, col }: Square): void {
    if (!this.#isZoomed) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const scrolled = (index: number, start: number, size: number) => {
      // On a zoomed board, one unit of the picture is one pixel.
      const place = this.#margin + (index + 0.5) * CELL;
      const isInside = place > start + EDGE * size && place < start + (1 - EDGE) * size;
      return isInside ? start : place - size / 2;
    };
    this.element.scrollTo(scrolled(col, scrollLeft, clientWidth), scrolled(row, scrollTop, clientHeight));
  }

  /** Returns the square under a click, which may lie outside the grid. */
  squareUnder({ clientX, clientY }: MouseEvent): Square {
    const matrix = find<SVGGElement>(this.element, "g:has(> .cursor)").getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return { row: Math.floor(y / CELL), col: Math.floor(x / CELL) };
  }

  #setZoomed(isWanted: boolean): void {
    this.#isZoomed = this.#isLarge && isWanted;
    this.element.classList.toggle("zoomed", this.#isZoomed);
    this.#zoomButton.hidden = !this.#isLarge;
    this.#zoomButton.ariaPressed = String(this.#isZoomed);
  }
}

function centreOf({ row, col }: Square): string {
  return centre(row * (col + 1) + col, col + 1);
}
