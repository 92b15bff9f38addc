import type { Drawing } from "@orecart/core/puzzle";
import script from "../replay/main.ts?embed";
import { runOf } from "../run-of.ts";
import { MOST_DRAWN_STEPS, replayRefusal } from "./footprint.ts";
import { cartPicture, FULL, THUMBNAIL } from "./picture.ts";
import { cartSentence } from "./sentence.ts";
import style from "./style.css?embed";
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
  replay: { script, refusal: replayRefusal },
};
