import { html, OrecartError, type Puzzle, type Rows } from "@orecart/core/puzzle";
import { type Illustrator, inlineSvg, keyList } from "@orecart/report/drawing";
import type { Illustration } from "./messages.ts";

/** A square is drawn at most this many times its own size. */
const MOST_SCALE = 2.2;

/** Draws an input. It has an `answer` only if it can be replayed, and a `picture` only if it is small enough. */
export function illustrate(
  { puzzle, illustrator: { solve, view, replay } }: { puzzle: Puzzle; illustrator: Illustrator },
  rows: Rows,
): Illustration {
  const solved = solve(rows);
  const answer = replay && !replay.refusal?.(rows) ? solved : undefined;
  // The plain drawing of anything but a grid only repeats its text.
  if (!puzzle.drawing && !puzzle.squares) return { rows };
  try {
    const drawn = view(rows, solved)?.picture("full");
    if (!drawn?.panels.length) return { rows, answer };
    const figures = drawn.panels.map(
      (panel) =>
        html`<figure>${inlineSvg(panel, panel.title ?? drawn.sentence)}${panel.title && html`<figcaption class="note">${panel.title}</figcaption>`}</figure>`,
    );
    return {
      rows,
      answer,
      picture: html`<div class="figures" style="--most:${Math.round(MOST_SCALE * drawn.panels[0].width)}px">${figures}</div>${keyList(drawn.keys)}`,
    };
  } catch (error) {
    if (error instanceof OrecartError) return { rows, answer };
    throw error;
  }
}
