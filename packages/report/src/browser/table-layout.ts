import { html, type Markup } from "@orecart/core/puzzle";
import { grouped, shortened } from "@orecart/messages";
import type { Cell, Table } from "../page/data.ts";
import { showCommand } from "../page/flags.ts";

/** Text longer than this many characters may be broken across lines anywhere. */
const SHORT = 24;

export function isNumeric({ rows }: Table, column: number): boolean {
  return rows.some(({ cells }) => typeof cells[column] === "number");
}

export function tableLayout(table: Table): Markup {
  const { label, columns, group, causes, rows, leftOut } = table;
  const menu = (name: string, what: string, choices: [value: string | number, label: string][]) =>
    html`<select name="${name}" aria-label="Show one ${what}" autocomplete="off" ${choices.length === 0 && "hidden"}><option value="">Any ${what}</option>
      ${choices.map(([value, text]) => html`<option value="${value}">${shortened(text, 60)}</option>`)}</select>`;
  const groups = group ? [...new Set(rows.map(({ cells }) => String(cells[group.column])))].sort() : [];
  const menus = [
    group &&
      menu(
        "group",
        columns[group.column],
        groups.map((name) => [name, name]),
      ),
    causes && menu("cause", causes.label, [...causes.names.entries()]),
  ];
  const heads = columns.map(
    (name, column) =>
      html`<th scope="col" class="${isNumeric(table, column) && "number"}" data-sort="${column}"><button type="button">${name}</button></th>`,
  );
  const turners = html`<button type="button" class="apart" data-turn="-1">Previous</button><button type="button" data-turn="1">Next</button>`;
  return html`<div class="toolbar"><input type="search" name="filter" placeholder="Filter" aria-label="Filter" autocomplete="off">
      ${menus}</div>
    <div class="toolbar pager"><p class="note" role="status"></p>${turners}</div>
    <p class="warn" data-part="not-offered" hidden></p>
    <p class="warn" data-part="left-out" hidden>${leftOut}</p>
    <div class="scroll" tabindex="0" role="group" aria-label="${label}"><table><thead><tr>${heads}</tr></thead><tbody></tbody></table></div>
    <div class="toolbar pager">${turners}</div>`;
}

export function rowLayout(
  { columns, group, opens = 0, showFlags = "" }: Table,
  { cells, input, needsShow }: Table["rows"][number],
): Markup {
  const cell = (value: Cell, column: number) => {
    if (value === null || value === "") return html`<td></td>`;
    const labelled = (className: string, content: Markup | string) =>
      html`<td class="${className}" data-label="${columns[column]}">${content}</td>`;
    if (typeof value === "number") return labelled("number", grouped(value));
    if (column === group?.column)
      return html`<td><span class="badge ${group.tones[value]}">${value}</span></td>`;
    // A long path gets a chance to break after each / or #.
    const text = html`${value.split(/(?<=[/#])/).map((part, index) => html`${index > 0 && value.length > SHORT && html`<wbr>`}${part}`)}`;
    if (column === opens && needsShow) {
      const help = html`<p class="note">This page has no room for it. To draw it, run <code>${showCommand(value, showFlags)}</code></p>`;
      return labelled("long", html`<details><summary>${text}</summary>${help}</details>`);
    }
    const isLink = column === opens && input !== undefined;
    return labelled(
      value.length > SHORT || (column > 0 && value.includes(" ")) ? "long" : "",
      isLink
        ? html`<button type="button" class="link" data-input="${input}" title="Open the replay">${text}</button>`
        : text,
    );
  };
  return html`<tr>${cells.map(cell)}</tr>`;
}
