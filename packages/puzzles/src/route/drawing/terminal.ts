import type { Screen } from "@orecart/core/puzzle";
import { arrange } from "@orecart/report/drawing";
import { type RouteView, routeTitle } from "./view.ts";

/** An arrow takes the place of each square entered, and points the way the route entered it. */
export function drawRoute({ rows, routes }: RouteView, { colors, columns }: Screen): string[] {
  const maps = routes.map((route) => {
    const squares = rows.map((row) => [...row]);
    route.found?.path.forEach(({ row, col }, index, path) => {
      if (index === 0) return;
      const from = path[index - 1];
      squares[row][col] = row === from.row ? (col > from.col ? "→" : "←") : row > from.row ? "↓" : "↑";
    });
    const paint = (run: string) => (/\d/.test(run) ? colors.dim(run) : colors.bold(colors.cyan(run)));
    return [colors.bold(routeTitle(route)), ...squares.map((row) => row.join("").replace(/\d+|\D+/g, paint))];
  });
  return arrange(maps, columns);
}
