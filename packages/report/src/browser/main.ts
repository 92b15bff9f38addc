/**
 * The entry point in the browser. A report gets its tables and its replay dialog, and any other page gets one
 * replay.
 */
import { html } from "@orecart/core/puzzle";
import type { PageData } from "../page/data.ts";
import { mountDialog } from "./dialog.ts";
import { fill, find } from "./dom.ts";
import { mountReplay } from "./replay.ts";
import { mountTable } from "./table.ts";

const data: PageData = JSON.parse(find(document, "#data").textContent);
if (data.tables.length > 0) {
  for (const table of data.tables) mountTable(find(document, `#${table.name}`), table);
  mountDialog(data);
} else {
  const [{ name }] = data.inputs;
  const rest = document.title.slice(document.title.lastIndexOf(" · "));
  mountReplay(find(document, "#replay"), data, data.inputs[0], (edited) => {
    fill(find(document, "title"), html`${edited ?? name}${rest}`);
    fill(find(document, "h1"), html`${edited ?? name}`);
  });
}
