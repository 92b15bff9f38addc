/** One solved input, in the terminal, as an SVG file and as a page. */
import { type Answer, html, OrecartError, type Rows, type Screen, type View } from "@orecart/core/puzzle";
import type { Illustrator } from "../page/gallery.ts";
import { page } from "../page/page.ts";
import { cards } from "../page/parts.ts";
import { scripted } from "../page/script.ts";
import { inlineSvg, keyList } from "../svg/panel.ts";
import { sheet } from "../svg/sheet.ts";

export type Shown = { puzzle: Illustrator; rows: Rows; answer: Answer; view: View };

/** The drawing, then one line on how it ended. */
export function drawInTerminal({ view }: Shown, screen: Screen): string {
  return [...view.lines(screen), "", view.sentence].map((line) => `${line.trimEnd()}\n`).join("");
}

export function drawSvg(title: string, { puzzle, view }: Shown): string {
  return sheet(title, { ...view.picture("full"), style: puzzle.style });
}

/** The replay, or the picture of a puzzle that has none. */
export function viewPage(title: string, { puzzle, rows, answer, view }: Shown): string {
  if (puzzle.replay) {
    const refusal = puzzle.replay.refusal?.(rows);
    if (refusal) throw new OrecartError("too-large", refusal);
    const body = html`<div id="replay"></div>`;
    return page({ kind: "replay", title, body, ...scripted(puzzle, [{ name: title, rows, answer }]) });
  }
  const { sentence, panels, keys } = view.picture("full");
  const figures = panels.map(
    (panel) =>
      html`<figure class="card">${panel.title && html`<h3>${panel.title}</h3>`}${inlineSvg(panel, panel.title ?? sentence)}</figure>`,
  );
  return page({
    kind: puzzle.name,
    title,
    lead: sentence,
    body: [cards(figures, "panels"), keyList(keys)],
    style: puzzle.style,
  });
}
