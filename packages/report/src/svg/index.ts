import { OrecartError } from "@orecart/core";
import { grouped } from "../numbers.ts";
import type { View } from "../views.ts";
import { cartPicture } from "./cart.ts";
import { cubesPicture } from "./cubes.ts";
import { dishPicture } from "./dish.ts";
import type { Picture } from "./panel.ts";
import { routePicture } from "./route.ts";
import { sheet } from "./sheet.ts";

/** These keep a picture near 10 MB. A floor needs no limit, since a large one is drawn in blocks. */
const MOST_SQUARES = 512 * 512;
const MOST_GAMES = 20_000;

function requireAtMost(most: number, count: number, noun: string): void {
  if (count <= most) return;
  const reason = `found ${grouped(count)} ${noun}; a picture holds at most ${grouped(most)}`;
  throw new OrecartError("too-large", reason);
}

export function pictureOf(view: View): Picture {
  switch (view.puzzle) {
    case "cart":
      return cartPicture(view);
    case "dish":
      requireAtMost(MOST_SQUARES, view.before.rows.length * view.before.rows[0].length, "squares");
      return dishPicture(view);
    case "route":
      requireAtMost(MOST_SQUARES, view.rows.length * view.rows[0].length, "squares");
      return routePicture(view);
    case "cubes":
      requireAtMost(MOST_GAMES, view.games.length, "games");
      return cubesPicture(view);
  }
}

/** An SVG file that follows the reader's light or dark setting. */
export function drawSvg(title: string, view: View): string {
  return sheet(title, pictureOf(view));
}
