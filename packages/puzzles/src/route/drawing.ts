/** Draws a map with the cheapest route for each part, in the terminal and as a picture. */

import { part2Limits, SHORT_RUNS } from "@orecart/core/internal";
import { type Drawing, html, type Picture, type Screen } from "@orecart/core/puzzle";
import { findRoute, type RunLimits } from "@orecart/core/route";
import { grouped } from "@orecart/messages";
import { arrange, box, CELL, characters, ground, key, shape, stamp } from "@orecart/report/drawing";
import { requireDrawable } from "../picture-size.ts";
import style from "./drawing.css?embed";

type RouteView = {
  rows: readonly string[];
  routes: {
    minRun: number;
    maxRun: number;
    /** The cheapest route, if there is one. Its `path` holds every square, the first included. */
    found?: { cost: number; path: readonly { row: number; col: number }[] };
  }[];
};

function routeTitle({ minRun, maxRun, found }: RouteView["routes"][number]): string {
  return `Runs of ${minRun} to ${maxRun}: ${found ? `cost ${grouped(found.cost)}` : "no route"}`;
}

function routeSentence({ routes }: RouteView): string {
  return routes
    .map(({ minRun, maxRun, found }) => {
      const answer = found ? `the cheapest route costs ${grouped(found.cost)}` : "there is no route (-1)";
      return `With runs of ${minRun} to ${maxRun} ${answer}.`;
    })
    .join(" ");
}

export const drawing: Drawing<RunLimits> = {
  style,
  view(rows, _, options) {
    const routes = [SHORT_RUNS, part2Limits(options)].map((limits) => ({
      ...limits,
      found: findRoute(rows, limits),
    }));
    const view = { rows, routes };
    return {
      sentence: routeSentence(view),
      lines: (screen) => drawRoute(view, screen),
      picture: () => routePicture(view),
    };
  },
};

/**
 * Draws the map for each part. Each square on the route is replaced by an arrow in the direction that it was
 * entered.
 */
function drawRoute({ rows, routes }: RouteView, { colors, columns }: Screen): string[] {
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

/** On a larger map the digits would be too small to read. */
const MOST_DIGITS_SIDE = 40;

function routePicture(view: RouteView): Picture {
  requireDrawable(view.rows);
  const height = view.rows.length;
  const width = view.rows[0].length;
  const squares = view.rows.join("");
  const shades = [..."123456789"].map((digit) => {
    const outline = stamp(height, width, box(CELL), (at) => squares[at] === digit);
    return (
      outline && html`<path class="cost" opacity="${(0.075 * Number(digit)).toFixed(3)}" d="${outline}"/>`
    );
  });
  const hasDigits = Math.max(height, width) <= MOST_DIGITS_SIDE;
  const middle = (index: number) => (index + 0.5) * CELL;
  const digits = hasDigits && characters(view.rows);

  const panels = view.routes.map((route) => {
    const points = route.found?.path.map(({ row, col }) => `${middle(col)} ${middle(row)}`);
    // The closing `h0` draws a line of no length, so that a route of one square shows as a dot.
    const line = shape(hasDigits ? "route under" : "route", points ? `M${points.join("L")}h0` : "");
    const body = html`${ground(height, width)}${shades}${line}${digits}`;
    return { title: routeTitle(route), width: width * CELL, height: height * CELL, body };
  });
  const dear = html`<path class="cost" opacity="0.675" d="M3 3h14v14H3z"/>`;
  return {
    sentence: routeSentence(view),
    panels,
    keys: [key("route", ["route sample", "m-7 0h14"]), { sample: dear, label: "stronger colour costs more" }],
  };
}
