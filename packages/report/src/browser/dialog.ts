/** A report's replay, which opens over it. It has an entry of its own in the history, so Back closes it. */
import { html } from "@orecart/core/puzzle";
import type { Input, PageData, Setting } from "../page/data.ts";
import { addressWith, changeAddress, followAddress } from "./address.ts";
import { fill, find, onPress } from "./dom.ts";
import { mountReplay } from "./replay.ts";

/** Marks the entries that this page added. One that a link led to has no report behind it. */
const ADDED = "replay";

export function mountDialog(data: PageData): void {
  let shown: { index: string; end: () => void } | undefined;
  const show = (index: string | undefined) => {
    if (index === shown?.index) return;
    shown?.end();
    const input = data.inputs[Number(index)];
    shown = index && input ? { index, end: openDialog(data, input, leave) } : undefined;
  };
  const leave = () => {
    show(undefined);
    if (history.state === ADDED) history.back();
    else changeAddress({ open: "", rows: "" });
  };
  onPress(document.body, "input", (index, { detail }) => {
    // This is the second half of a double click on Close.
    if (detail > 1) return;
    history.pushState(ADDED, "", addressWith({ open: index, rows: "" }));
    show(index);
  });
  followAddress(({ open }) => show(open));
}

/** Returns what ends it. `onClose` is called when the reader asks for that. */
function openDialog(setting: Setting, input: Input, onClose: () => void): () => void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "replay-name");
  fill(dialog, html`<header><div></div><button type="button">Close</button></header><div></div>`);
  const ending = new AbortController();
  const { signal } = ending;
  const name = (edited?: string) =>
    fill(
      find(dialog, "header div"),
      html`<h2 id="replay-name">${edited ?? input.name}</h2>${!edited && html`<p class="note">${input.note}</p>`}`,
    );
  mountReplay(find(dialog, "header + div"), setting, input, name, signal);
  ignoreRestOfDoubleClick(dialog);
  find(dialog, "header button").addEventListener("click", onClose);
  dialog.addEventListener("close", onClose, { signal });
  dialog.showModal();
  find(dialog, ".play").focus({ preventScroll: true });
  return () => {
    ending.abort();
    dialog.close();
    dialog.remove();
  };
}

/** The first click opened the dialog, and the second would press whatever came to lie under the pointer. */
function ignoreRestOfDoubleClick(dialog: HTMLElement): void {
  const fresh = new AbortController();
  const guard = (event: MouseEvent) => {
    if (event.detail <= 1) return fresh.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"] as const)
    dialog.addEventListener(type, guard, { capture: true, signal: fresh.signal });
}
