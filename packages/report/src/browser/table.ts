/** A table to sort and filter. Only one page of it is in the document, so thousands of rows cost nothing. */
import { html } from "@orecart/core/puzzle";
import { counted, grouped, visible } from "@orecart/messages";
import type { Cell, Table } from "../page/data.ts";
import { fill, find } from "./dom.ts";

const PAGE = 25;
/** Longer text may break anywhere. */
const SHORT = 24;
const collator = new Intl.Collator("en", { numeric: true });

/** Empty cells come last in both directions. */
function compare(a: Cell, b: Cell, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return (
    direction * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(`${a}`, `${b}`))
  );
}

export function mountTable(root: HTMLElement, { label, columns, group, rows }: Table): void {
  const isNumber = columns.map((_, column) => rows.some(({ cells }) => typeof cells[column] === "number"));
  const groups = [...new Set(rows.map(({ cells }) => String(cells[group.column])))].sort();
  const groupName = columns[group.column];
  const heads = columns.map(
    (name, column) =>
      html`<th scope="col" class="${isNumber[column] && "number"}"><button type="button">${name}</button></th>`,
  );
  fill(
    root,
    html`<div class="toolbar"><input type="search" placeholder="Filter" aria-label="Filter">
      <select aria-label="Show one ${groupName}"><option value="">Any ${groupName}</option>${groups.map((name) => html`<option>${name}</option>`)}</select></div>
      <div class="scroll" tabindex="0" role="group" aria-label="${label}"><table><thead><tr>${heads}</tr></thead><tbody></tbody></table></div>
      <div class="toolbar"><p class="note" role="status"></p><button type="button" data-turn="-1">Previous</button><button type="button" data-turn="1">Next</button></div>`,
  );
  const search = find<HTMLInputElement>(root, "input");
  const menu = find<HTMLSelectElement>(root, "select");
  const turners = [...root.querySelectorAll<HTMLElement>("[data-turn]")];
  const all = rows.map((row) => ({ ...row, text: visible(row.cells.join(" ")).toLowerCase() }));
  let shown = all;
  let first = 0;
  const hasPageAt = (index: number) => index >= 0 && index < shown.length;

  const cell = (value: Cell, column: number, floor: number | undefined) => {
    if (value === null) return html`<td></td>`;
    if (typeof value === "number") return html`<td class="number">${grouped(value)}</td>`;
    if (column === group.column)
      return html`<td><span class="badge ${group.tones[value]}">${value}</span></td>`;
    // A path breaks best between its parts.
    const text =
      value.length > SHORT
        ? value.split(/(?<=[/#])/).map((part, index) => html`${index > 0 && html`<wbr>`}${part}`)
        : value;
    const opens = column === 0 && floor !== undefined;
    const content = opens
      ? html`<button type="button" data-floor="${floor}" title="Open the replay">${text}</button>`
      : text;
    return html`<td class="${value.length > SHORT && "long"}">${content}</td>`;
  };
  const draw = () => {
    const page = shown.slice(first, first + PAGE);
    const lines = page.map(
      ({ cells, floor }) => html`<tr>${cells.map((value, column) => cell(value, column, floor))}</tr>`,
    );
    fill(find(root, "tbody"), html`${lines}`);
    const range = `${grouped(first + 1)}–${grouped(first + page.length)} of ${counted(shown.length, "row")}`;
    find(root, "[role=status]").textContent = shown.length === 0 ? "No row matches" : range;
    // A disabled button would drop the keyboard's focus.
    for (const button of turners)
      button.ariaDisabled = String(!hasPageAt(first + PAGE * Number(button.dataset.turn)));
  };
  const filter = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    shown = all.filter(
      ({ cells, text }) =>
        (menu.value === "" || cells[group.column] === menu.value) &&
        words.every((word) => text.includes(word)),
    );
    first = 0;
    draw();
  };

  search.addEventListener("input", filter);
  menu.addEventListener("change", filter);
  for (const button of turners) {
    button.addEventListener("click", () => {
      const next = first + PAGE * Number(button.dataset.turn);
      if (hasPageAt(next)) first = next;
      draw();
    });
  }
  root.querySelectorAll("th").forEach((head, column, every) => {
    head.addEventListener("click", () => {
      const before = head.getAttribute("aria-sort");
      const descends = before === null ? isNumber[column] : before === "ascending";
      for (const other of every) other.removeAttribute("aria-sort");
      head.setAttribute("aria-sort", descends ? "descending" : "ascending");
      all.sort((a, b) => compare(a.cells[column], b.cells[column], descends ? -1 : 1));
      filter();
    });
  });
  draw();
}
