import { type Content, html } from "@orecart/core/puzzle";
import { plainTable } from "../page/parts.ts";
import { type Block, type Section, shownLines, spansOf, type Text } from "./document.ts";

/** A section's blocks. The page chooses what heads them. */
export function toHtml({ title = "", blocks }: Section): Content {
  return blocks.map((block) => blockOf(block, title));
}

function blockOf(block: Block, title: string): Content {
  switch (block.kind) {
    case "paragraph":
      return html`<p>${inline(block.text)}</p>`;
    case "list":
      return html`<ul>${block.items.map((item) => html`<li>${inline(item)}</li>`)}</ul>`;
    case "code":
      return html`<pre>${shownLines(block).join("\n")}</pre>`;
    case "verbatim":
      return undefined;
    case "table":
      return plainTable(
        title,
        block.columns,
        block.rows.map((row) => row.map(inline)),
      );
  }
}

function inline(text: Text): Content {
  return spansOf(text).map((span) => {
    if (typeof span === "string") return span;
    return span.tone === "strong"
      ? html`<b>${span.text}</b>`
      : html`<span class="badge ${span.tone}">${span.text}</span>`;
  });
}
