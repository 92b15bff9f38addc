/**
 * Draws the round rocks after a tilt. Rocks that rolled equally far share one SVG path, which CSS slides in from
 * where they were. So a frame needs an element for each distance, not one for each rock.
 */
import { html, type Markup, type Rows } from "@orecart/core/puzzle";
import { CELL, centre, shape } from "@orecart/report/drawing";
import { ROCK } from "../drawing/picture.ts";
import type { Recording } from "./recording.ts";

/**
 * Lists the squares that hold round rocks, column by column for a vertical tilt and otherwise row by row. No rock
 * passes another, so each has the same index before and after the tilt.
 */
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
