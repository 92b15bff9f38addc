/**
 * The round rocks after a tilt. Those that rolled equally far are one path, which the style slides in from where
 * they were: a frame costs an element for each distance, not for each rock.
 */
import { html, type Markup, type Rows } from "@orecart/core/puzzle";
import { CELL, centre, shape } from "@orecart/report/drawing";
import { ROCK } from "../drawing/picture.ts";
import type { Recording } from "./recording.ts";

/** The rocks' squares, lane by lane. No rock passes another, so each keeps its place in this list. */
function rocksIn(rows: Rows, isVertical: boolean): number[] {
  const width = rows[0].length;
  const [lanes, length] = isVertical ? [width, rows.length] : [rows.length, width];
  const rocks = [];
  for (let lane = 0; lane < lanes; lane++) {
    for (let along = 0; along < length; along++) {
      const [row, col] = isVertical ? [along, lane] : [lane, along];
      if (rows[row][col] === "O") rocks.push(row * width + col);
    }
  }
  return rocks;
}

export function rocksLayer({ before, rows, direction }: Recording): Markup {
  const width = rows[0].length;
  const isVertical = direction === "north" || direction === "south";
  const origins = rocksIn(before, isVertical);
  const byDistance = new Map<number, string>();
  let trails = "";
  rocksIn(rows, isVertical).forEach((at, index) => {
    const back = ((origins[index] - at) / (isVertical ? width : 1)) * CELL;
    byDistance.set(back, (byDistance.get(back) ?? "") + centre(at, width) + ROCK);
    if (back !== 0) trails += `${centre(at, width)}${isVertical ? "v" : "h"}${back}`;
  });
  const groups = Array.from(byDistance, ([back, outline]) => {
    const [right, down] = isVertical ? [0, back] : [back, 0];
    return html`<path class="rock${back !== 0 && " rolling"}" style="--right:${right}px;--down:${down}px" d="${outline}"/>`;
  });
  return html`${shape("trail", trails)}${groups}`;
}
