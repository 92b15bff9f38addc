/** The pieces that reports are laid out from. */
import { type Content, html, type Markup } from "@orecart/core/puzzle";
import { grouped, percent } from "@orecart/messages";
import type { Column } from "../document/document.ts";

export type Tone = "good" | "bad" | "warn" | "plain";
export type Tile = { label: string; value: string; note?: string; tone?: Tone };

export function section(title: string, note: Content, body: Content): Markup {
  return html`<section aria-label="${title}"><h2>${title}</h2>${note && html`<p class="note">${note}</p>`}${body}</section>`;
}

export function tiles(items: Tile[]): Markup {
  const tile = ({ label, value, note, tone = "plain" }: Tile) =>
    html`<div class="card"><dt>${label}</dt><dd class="${tone}">${value}</dd>${note && html`<dd class="note">${note}</dd>`}</div>`;
  return html`<dl class="tiles">${items.map(tile)}</dl>`;
}

export function cards(items: Content[], size: "narrow" | "wide" | "panels" = "wide"): Markup {
  return html`<div class="cards ${size}">${items}</div>`;
}

export function figure(title: string, body: Content, note?: Content): Markup {
  return html`<figure class="card"><figcaption><h3>${title}</h3>${note && html`<p class="note">${note}</p>`}</figcaption>${body}</figure>`;
}

export function facts(items: [name: string, value: Content][]): Markup {
  return html`<dl class="facts">${items.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

/** Opens the page's input of that number in the replay. */
export function replayButton(input: number | undefined, name: string): Markup {
  if (input === undefined) return html``;
  return html`<button type="button" data-input="${input}" aria-label="Replay ${name}">Replay</button>`;
}

/** Filters the page's table by its cause of that number. */
export function causeButton(cause: number, label: string): Markup {
  return html`<button type="button" class="link" data-cause="${cause}">${label}</button>`;
}

/** Filters the page's main table by a word. */
export function filterButton(word: string): Markup {
  return html`<button type="button" class="link" data-filter="${word}" title="List them in the table">${word}</button>`;
}

/** The place where the page's script draws a table. */
export function tableCard({ name }: { name: string }): Markup {
  return html`<div class="card table" id="${name}"></div>`;
}

export type Bar = { label: Content; count: number; tone?: Tone };

/** Counts as a list with bars. Unlike a chart's, its labels can be sentences and wrap. */
export function bars(items: Bar[], whole: number): Markup {
  const most = Math.max(...items.map((item) => item.count));
  const bar = ({ label, count, tone }: Bar) =>
    html`<li><span>${label}</span><span class="number"><b>${grouped(count)}</b> <span class="note">${percent(count, whole)}</span></span>
      <span class="bar ${tone}" style="width:${((100 * count) / most).toFixed(1)}%"></span></li>`;
  return html`<ul class="bars">${items.map(bar)}</ul>`;
}

/** A small table that can be read without a script. */
export function plainTable(label: string, columns: Column[], rows: Content[][]): Markup {
  const align = (column: number) => columns[column].align === "right" && "number";
  const heads = columns.map(
    ({ name }, column) => html`<th scope="col" class="${align(column)}">${name}</th>`,
  );
  const lines = rows.map(
    (cells) =>
      html`<tr>${cells.map((cell, column) => html`<td class="${align(column)}" data-label="${columns[column].name}">${cell}</td>`)}</tr>`,
  );
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${label}"><table><thead><tr>${heads}</tr></thead><tbody>${lines}</tbody></table></div>`;
}
