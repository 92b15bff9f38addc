import { html } from "../markup.ts";
import { grouped } from "../numbers.ts";
import { dishSentence, dishStages } from "../sentences.ts";
import type { DishView } from "../views.ts";
import { box, CELL, disc, ground, key, type Picture, shape, stamp } from "./panel.ts";

const ROCK = disc(7.5);
const BLOCK = box(14);

export function dishPicture(view: DishView): Picture {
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
      body: html`${ground(height, width)}${shape("buffer", all("#", BLOCK))}${shape("ore", all("O", ROCK))}`,
    };
  });
  return {
    sentence: dishSentence(view),
    panels,
    keys: [key("rolls", ["ore", ROCK]), key("fixed", ["buffer", BLOCK])],
  };
}
