import { type Content, html } from "@orecart/core/puzzle";
import fitTables from "../browser/fit-plain-tables.ts?embed";
import { paletteStyle } from "../svg/palette.ts";
import { embeddedJson } from "./data.ts";
import common from "./page.css?embed";

/**
 * This policy makes the browser refuse every request, so a page looks the same on any machine and sends nothing
 * out.
 */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'unsafe-inline'";
/** These sources of scripts hold their own text, so none of them is a request either. */
const MADE_SCRIPTS = " 'unsafe-eval' blob: data:";

export type Page = {
  /** What sort of page it is, such as "score report". */
  kind: string;
  /** What the page is about. */
  title: string;
  lead?: Content;
  body: Content;
  /** The puzzle's own CSS. */
  style?: string;
  /** A bundled script, and the data that it reads from the element `#data`. */
  script?: { code: string; data: unknown };
  /** Set for a page on which the reader writes code and runs it. */
  runsCode?: boolean;
  /** Set if the body has a `plainTable`, which a small script then fits to the screen. */
  hasPlainTables?: boolean;
};

export function page({
  kind,
  title,
  lead,
  body,
  style = "",
  script,
  runsCode,
  hasPlainTables,
}: Page): string {
  const scripts =
    script &&
    html`<noscript><p class="card">${runsCode ? "The editor and the tests" : "Replays and the table"} need JavaScript.</p></noscript>
      <script type="application/json" id="data">${{ text: embeddedJson(script.data) }}</script>
      <script>${{ text: script.code }}</script>`;
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}${runsCode && MADE_SCRIPTS}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <link rel="icon" href="data:,">
    <title>${title} · Orecart ${kind}</title>
    <style>${{ text: paletteStyle() + common + style }}</style>
    </head>
    <body>
    <header><p class="kind">Orecart ${kind}</p><h1>${title}</h1>${lead && html`<p class="lead">${lead}</p>`}</header>
    <main>${body}</main>
    ${scripts}${hasPlainTables && html`<script>${{ text: fitTables }}</script>`}
    </body>
    </html>\n`.text;
}
