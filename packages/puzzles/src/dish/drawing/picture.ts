import { html, type Picture } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { box, CELL, disc, ground, key, shape, stamp } from "@orecart/report/drawing";
import { requireDrawable } from "../../picture-size.ts";
import { type DishView, dishSentence, dishStages } from "./view.ts";

const ROCK = disc(7.5);
const BLOCK = box(14);

export function dishPicture(view: DishView): Picture {
  requireDrawable(view.before.rows);
  const panels = dishStages(view).map(({ title, rows, load }) => {
    const height = rows.length;
    const width = rows[0].length;
    const squares = rows.join("");
    const all = (kind: string, outline: string) =>
      stamp(height, width, outline, (at) => squares[at] === kind);
    return {
      title: `${title}: load ${grouped(load)}`,
      width: width * CELL,
      height: height * CELL,
      body: html`${ground(height, width)}${shape("fixed", all("#", BLOCK))}${shape("rock", all("O", ROCK))}`,
    };
  });
  return {
    sentence: dishSentence(view),
    panels,
    keys: [key("rolls", ["rock", ROCK]), key("fixed", ["fixed", BLOCK])],
  };
}
