import { tilt } from "@orecart/core/dish";
import { rowsAfterSpins } from "@orecart/core/internal";
import type { Drawing, Screen } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { arrange } from "@orecart/report/drawing";
import { sizeRefusal } from "../../picture-size.ts";
import replayStyle from "../replay/dish.css?embed";
import script from "../replay/dish.ts?embed";
import style from "./dish.css?embed";
import { dishPicture } from "./picture.ts";
import { type DishOptions, type DishView, dishSentence, dishStages, outcomeOf } from "./view.ts";

export const drawing: Drawing<DishOptions> = {
  style,
  view(rows, row, options) {
    const outcome = outcomeOf(row, options);
    if (!outcome) return undefined;
    const view = {
      ...outcome,
      before: rows,
      tilted: tilt(rows, "north"),
      spun: rowsAfterSpins(rows, outcome.equivalentSpin),
    };
    return {
      sentence: dishSentence(view),
      lines: (screen) => drawDish(view, screen),
      picture: () => dishPicture(view),
    };
  },
  replay: { script, style: replayStyle, refusal: sizeRefusal },
};

function drawDish(view: DishView, { colors, columns }: Screen): string[] {
  const paint = (run: string) => (run[0] === "O" ? colors.yellow(run) : colors.dim(run));
  const stages = dishStages(view).map(({ title, rows, load }) => [
    colors.bold(title),
    ...rows.map((row) => row.replace(/O+|\.+/g, paint)),
    `load ${grouped(load)}`,
  ]);
  return arrange(stages, columns);
}
