import type { Drawing } from "@orecart/core/puzzle";
import replayStyle from "../replay/cart.css?embed";
import script from "../replay/cart.ts?embed";
import { runOf } from "../run-of.ts";
import style from "./cart.css?embed";
import { MOST_DRAWN_STEPS, replayRefusal } from "./footprint.ts";
import { cartPicture, FULL, THUMBNAIL } from "./picture.ts";
import { cartSentence } from "./sentence.ts";
import { drawCart } from "./terminal.ts";

export const drawing: Drawing = {
  style,
  view(rows, answer) {
    const floor = { rows, run: runOf(answer) };
    return {
      sentence: cartSentence(floor.run, MOST_DRAWN_STEPS),
      lines: (screen) => drawCart(floor, screen),
      picture: (size) => cartPicture(floor, size === "full" ? FULL : THUMBNAIL),
    };
  },
  replay: { script, style: replayStyle, refusal: replayRefusal },
};
