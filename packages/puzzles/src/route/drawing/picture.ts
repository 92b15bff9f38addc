import { html, type Picture } from "@orecart/core/puzzle";
import { box, CELL, characters, ground, key, shape, stamp } from "@orecart/report/drawing";
import { requireDrawable } from "../../picture-size.ts";
import { type RouteView, routeSentence, routeTitle } from "./view.ts";

/** On a larger map the digits would be too small to read. */
const MOST_DIGITS_SIDE = 40;

export function routePicture(view: RouteView): Picture {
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
    // The last command has no length, so that a route of one square is a dot.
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
