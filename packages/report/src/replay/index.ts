import { requireReplayable } from "../cart/footprint.ts";
import { html } from "../markup.ts";
import { page } from "../page/page.ts";
import { cards } from "../page/parts.ts";
import { scriptWith } from "../page/script.ts";
import { pictureOf } from "../svg/index.ts";
import { inlineSvg, keyList } from "../svg/panel.ts";
import type { View } from "../views.ts";

/** A floor's replay, or the picture of any other puzzle. */
export function viewPage(title: string, view: View): string {
  if (view.puzzle === "cart") {
    requireReplayable(view.rows);
    const script = scriptWith({ floors: [{ name: title, rows: view.rows, run: view.run }] });
    return page({ kind: "replay", title, body: html`<div id="replay"></div>`, script });
  }
  const { sentence, panels, keys } = pictureOf(view);
  const figures = panels.map(
    (panel) =>
      html`<figure class="card">${panel.title && html`<h3>${panel.title}</h3>`}${inlineSvg(panel, panel.title ?? sentence)}</figure>`,
  );
  return page({ kind: view.puzzle, title, lead: sentence, body: [cards(figures, "panels"), keyList(keys)] });
}
