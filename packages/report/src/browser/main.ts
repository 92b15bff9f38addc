/** The script of every page that has one. */
import { html } from "@orecart/core/puzzle";
import type { PageData, ReplayFloor } from "../page/data.ts";
import { fill, find } from "./dom.ts";
import { mountReplay } from "./replay.ts";
import { mountTable } from "./table.ts";

function openReplay(floor: ReplayFloor): void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "replay-name");
  fill(
    dialog,
    html`<header><div><h2 id="replay-name">${floor.name}</h2><p class="note">${floor.note}</p></div>
      <button type="button">Close</button></header><div></div>`,
  );
  const ending = new AbortController();
  mountReplay(find(dialog, "header + div"), floor, ending.signal);
  find(dialog, "header button").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    ending.abort();
    dialog.remove();
  });
  dialog.showModal();
  find(dialog, ".play").focus({ preventScroll: true });
}

const { floors, table }: PageData = JSON.parse(find(document, "#data").textContent);
const replay = document.getElementById("replay");
if (replay) mountReplay(replay, floors[0]);
if (table) mountTable(find(document, "#table"), table);
document.addEventListener("click", ({ target }) => {
  const opener = target instanceof Element && target.closest<HTMLElement>("[data-floor]");
  if (opener) openReplay(floors[Number(opener.dataset.floor)]);
});
