import { load, tilt } from "@orecart/core/dish";
import { DEFAULT_SPINS, rowsAfterSpins } from "@orecart/core/internal";
import type { Drawing } from "@orecart/core/puzzle";
import { dishPicture } from "./picture.ts";
import style from "./style.css?embed";
import { drawDish } from "./terminal.ts";
import { dishSentence } from "./view.ts";

export const drawing: Drawing<{ spins: string }> = {
  style,
  view(rows, row, options) {
    if (row.status === "undecided") return undefined;
    const spins = BigInt(options.spins ?? DEFAULT_SPINS);
    const loop =
      row.loop_start === undefined
        ? undefined
        : { start: Number(row.loop_start), length: Number(row.loop_length) };
    const fewest = loop
      ? loop.start + Number((spins - BigInt(loop.start)) % BigInt(loop.length))
      : Number(spins);
    const [before, tilted, spun] = [rows, tilt(rows, "north"), rowsAfterSpins(rows, fewest)].map((stage) => ({
      rows: stage,
      load: load(stage),
    }));
    const view = { before, tilted, spun, spins, loop };
    return {
      sentence: dishSentence(view),
      lines: (screen) => drawDish(view, screen),
      picture: () => dishPicture(view),
    };
  },
};
