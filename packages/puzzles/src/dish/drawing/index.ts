import { tilt } from "@orecart/core/dish";
import { rowsAfterSpins } from "@orecart/core/internal";
import type { Drawing } from "@orecart/core/puzzle";
import { sizeRefusal } from "../../picture-size.ts";
import replayStyle from "../replay/dish.css?embed";
import script from "../replay/dish.ts?embed";
import style from "./dish.css?embed";
import { dishPicture } from "./picture.ts";
import { drawDish } from "./terminal.ts";
import { type DishOptions, dishSentence, outcomeOf } from "./view.ts";

export const drawing: Drawing<DishOptions> = {
  style,
  view(rows, row, options) {
    const outcome = outcomeOf(row, options);
    if (!outcome) return undefined;
    const view = {
      ...outcome,
      before: rows,
      tilted: tilt(rows, "north"),
      spun: rowsAfterSpins(rows, outcome.standIn),
    };
    return {
      sentence: dishSentence(view),
      lines: (screen) => drawDish(view, screen),
      picture: () => dishPicture(view),
    };
  },
  replay: { script, style: replayStyle, refusal: sizeRefusal },
};
