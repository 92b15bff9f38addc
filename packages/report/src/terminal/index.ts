import { MOST_DRAWN_STEPS } from "../cart/footprint.ts";
import { cartSentence, cubesSentence, dishSentence, routeSentence } from "../sentences.ts";
import type { View } from "../views.ts";
import { drawCart } from "./cart.ts";
import { drawCubes } from "./cubes.ts";
import { drawDish } from "./dish.ts";
import { drawRoute } from "./route.ts";
import type { Screen } from "./screen.ts";

export type { View };

function linesOf(view: View, screen: Screen): string[] {
  switch (view.puzzle) {
    case "cart":
      return [...drawCart(view, screen), "", cartSentence(view.run, MOST_DRAWN_STEPS)];
    case "dish":
      return [...drawDish(view, screen), "", dishSentence(view)];
    case "route":
      return [...drawRoute(view, screen), "", routeSentence(view)];
    case "cubes":
      return [...drawCubes(view, screen), "", cubesSentence(view)];
  }
}

/** The drawing, then one line on how it ended. */
export function drawInTerminal(view: View, screen: Screen): string {
  return linesOf(view, screen)
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}
