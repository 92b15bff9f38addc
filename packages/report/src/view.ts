/** Shows one solved input: in the terminal, as an SVG file or as a page. */
import { type Answer, html, OrecartError, type Rows, type Screen, type View } from "@orecart/core/puzzle";
import { type Illustrator, styleAndScript } from "./page/gallery.ts";
import { page } from "./page/page.ts";
import { cards } from "./page/parts.ts";
import { inlineSvg, keyList } from "./svg/panel.ts";
import { sheet } from "./svg/sheet.ts";

export type Shown = { puzzle: Illustrator; rows: Rows; answer: Answer; view: View };

/** Returns the drawing, followed by a sentence on how the run ended. */
export function drawInTerminal({ view }: Shown, screen: Screen): string {
  return [...view.lines(screen), "", view.sentence].map((line) => `${line.trimEnd()}\n`).join("");
}

export function drawSvg(title: string, { puzzle, view }: Shown): string {
  return sheet(title, { ...view.picture("full"), style: puzzle.style });
}

/** Returns a page with the input's replay, or with a still picture if the puzzle has no replay. */
export function viewPage(title: string, { puzzle, rows, answer, view }: Shown): string {
  if (puzzle.replay) {
    const refusal = puzzle.replay.refusal?.(rows);
    if (refusal) throw new OrecartError("too-large", refusal);
    const body = html`<div id="replay"></div>`;
    return page({ kind: "replay", title, body, ...styleAndScript(puzzle, [{ name: title, rows, answer }]) });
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
