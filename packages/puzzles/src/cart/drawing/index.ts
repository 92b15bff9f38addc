import type { Drawing } from "@orecart/core/puzzle";
import replayStyle from "../replay/cart.css?embed";
import script from "../replay/cart.ts?embed";
import style from "./cart.css?embed";
import { MOST_DRAWN_STEPS, replayRefusal } from "./footprint.ts";
import { cartPicture, FULL, THUMBNAIL } from "./picture.ts";
import { drawCart } from "./terminal.ts";
import { cartSentence, runOf } from "./view.ts";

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
