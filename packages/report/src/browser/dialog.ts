/** Opens a replay in a dialog over a report. Opening it adds an entry to the browser's history, so Back closes it. */
import { html } from "@orecart/core/puzzle";
import { visible } from "@orecart/messages";
import type { PageData, ReplayContext, ReplayInput } from "../page/data.ts";
import { showCommand } from "../page/flags.ts";
import { addressWith, changeAddress, followAddress } from "./address.ts";
import { fill, find, onPress } from "./dom.ts";
import { mountReplay } from "./replay.ts";

/**
 * The state of the history entries that this page adds. If a link led straight to a replay, its entry lacks this
 * state, and closing it must not go back, since the report is not the entry before.
 */
const ADDED = "replay";

export function mountDialog(data: PageData): void {
  // The address holds an input's name and not its index, so that it still holds when the report is written again.
  const namesakes = (name: string | undefined) =>
    data.inputs.filter((input) => name && (input.key === name || input.name === name));
  let shown: { input: ReplayInput; end: () => void } | undefined;
  const show = (input: ReplayInput | undefined) => {
    if (input === shown?.input) return;
    shown?.end();
    shown = input && { input, end: openDialog(data, input, leave) };
  };
  const leave = () => {
    show(undefined);
    if (history.state === ADDED) history.back();
    else changeAddress({ open: "", namesake: "", rows: "" });
  };
  onPress(document.body, "input", (index, { detail }) => {
    // Ignore the second click of a double click on Close, which lands on the report beneath.
    if (detail > 1) return;
    const input = data.inputs[Number(index)];
    const open = input.key ?? input.name;
    const namesake = String(namesakes(open).indexOf(input) || "");
    history.pushState(ADDED, "", addressWith({ open, namesake, rows: "" }));
    show(input);
  });
  const notice = Object.assign(document.createElement("p"), { className: "card warn", role: "status" });
  const showFlags = data.tables.find(({ name }) => name === "table")?.showFlags;
  followAddress(({ open, namesake = 0 }) => {
    show(namesakes(open)[Number(namesake)]);
    const name = visible(open ?? "");
    const advice =
      showFlags !== undefined &&
      html` If the run had it, <code>${showCommand(name, showFlags)}</code> draws it.`;
    fill(notice, html`This page holds no ${data.noun} called ${name} to open.${advice}`);
    if (open && !shown) find(document, "main").prepend(notice);
    else notice.remove();
  });
}

/** Opens the dialog, and returns a function that closes it. `onClose` is called when the reader asks to close it. */
export function openDialog(context: ReplayContext, input: ReplayInput, onClose: () => void): () => void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "replay-name");
  fill(dialog, html`<header><div></div><button type="button">Close</button></header><div></div>`);
  const ending = new AbortController();
  const { signal } = ending;
  const showName = (edited?: string) =>
    fill(
      find(dialog, "header div"),
      html`<h2 id="replay-name">${edited ?? input.name}</h2>${!edited && html`<p class="note">${input.note}</p>`}`,
    );
  ignoreRestOfDoubleClick(dialog);
  find(dialog, "header button").addEventListener("click", onClose);
  dialog.addEventListener("close", onClose, { signal });
  // A zoomed board can scroll to its focus only once it is on screen.
  dialog.showModal();
  mountReplay(find(dialog, "header + div"), context, input, showName, signal);
  find(dialog, ".play").focus({ preventScroll: true });
  return () => {
    ending.abort();
    dialog.close();
    dialog.remove();
  };
}

/**
 * When a double click opens the dialog, this stops its second click from pressing whatever is now under the
 * pointer.
 */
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
