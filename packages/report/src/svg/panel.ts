import { html, type Key, type Markup, type Panel, type Rows } from "@orecart/core/puzzle";

/** The side of one square, in a panel's own units. */
export const CELL = 20;

/**
 * Draws an outline as one SVG path. Callers put all the shapes of one class in a single outline, which keeps a
 * large grid small and quick to paint.
 */
export function shape(className: string, outline: string): Markup {
  return outline === "" ? html`` : html`<path class="${className}" d="${outline}"/>`;
}

/**
 * Returns the path command that moves to the centre of square `at`. An outline in relative commands can follow
 * it.
 */
export function centre(at: number, width: number): string {
  return `M${((at % width) + 0.5) * CELL} ${(Math.floor(at / width) + 0.5) * CELL}`;
}

export function disc(radius: number): string {
  return `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

export function box(side: number): string {
  return `m${-side / 2} ${-side / 2}h${side}v${side}h${-side}z`;
}

/** Repeats `outline` on each square for which `wanted` is true. */
export function stamp(
  height: number,
  width: number,
  outline: string,
  wanted: (at: number) => boolean,
): string {
  let all = "";
  for (let at = 0; at < height * width; at++) if (wanted(at)) all += centre(at, width) + outline;
  return all;
}

/** Draws text centred vertically on `y`. It uses `dy`, since not every SVG converter supports `dominant-baseline`. */
export function text(className: string, x: number, y: number, content: string | number): Markup {
  return html`<text class="${className}" x="${x}" y="${y}" dy=".35em">${content}</text>`;
}

/** Draws each character of a grid on its square. */
export function characters(rows: Rows): Markup {
  const middle = (index: number) => (index + 0.5) * CELL;
  return html`${rows.map((row, y) => [...row].map((square, x) => text("digit", middle(x), middle(y), square)))}`;
}

/** Makes one item of a picture's legend: a label, and a sample drawn from these shapes. */
export function key(label: string, ...shapes: [className: string, outline: string][]): Key {
  return { label, sample: html`${shapes.map(([name, outline]) => shape(name, centre(0, 1) + outline))}` };
}

/** Draws the background of a grid with this many rows and columns. */
export function ground(height: number, width: number): Markup {
  return html`<rect class="ground" width="${width * CELL}" height="${height * CELL}" rx="3"/>`;
}

export function inlineSvg({ width, height, body }: Panel, label: string): Markup {
  return html`<svg class="picture" viewBox="0 0 ${width} ${height}" role="img" aria-label="${label}">${body}</svg>`;
}

export function keyList(keys: Key[]): Markup {
  const item = ({ sample, label }: Key) =>
    html`<li><svg class="picture" viewBox="0 0 ${CELL} ${CELL}" aria-hidden="true">${sample}</svg>${label}</li>`;
  return html`<ul class="keys">${keys.map(item)}</ul>`;
}
