import { html, type Markup, type Panel, type Picture, type Rows } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { box, CELL, disc, ground, key, shape, stamp } from "@orecart/report/drawing";
import { requireDrawable } from "../../picture-size.ts";
import { type DishView, dishSentence, dishStages } from "./view.ts";

export const ROCK = disc(7.5);
export const BLOCK = box(14);
export const DISH_KEYS = [key("rolls", ["rock", ROCK]), key("fixed", ["fixed", BLOCK])];

function all(rows: Rows, kind: string, className: string, outline: string): Markup {
  const squares = rows.join("");
  return shape(
    className,
    stamp(rows.length, rows[0].length, outline, (at) => squares[at] === kind),
  );
}

/** Draws the dish and its fixed rocks, without the rocks that roll. */
export function bareDish(rows: Rows): Panel {
  const [height, width] = [rows.length, rows[0].length];
  const body = html`${ground(height, width)}${all(rows, "#", "fixed", BLOCK)}`;
  return { width: width * CELL, height: height * CELL, body };
}

export function dishPicture(view: DishView): Picture {
  requireDrawable(view.before);
  const bare = bareDish(view.before);
  const panels = dishStages(view).map(({ title, rows, load }) => ({
    ...bare,
    title: `${title}: load ${grouped(load)}`,
    body: html`${bare.body}${all(rows, "O", "rock", ROCK)}`,
  }));
  return { sentence: dishSentence(view), panels, keys: DISH_KEYS };
}
