import { html, type Markup } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import type { Table } from "./data.ts";
import { causeButton } from "./parts.ts";

export type Problem = {
  status: string;
  cause: string;
  count: number;
  examples: { file: string; message: string }[];
};

/** `problems` are in the order of the table's causes. */
export function problemList(problems: Problem[], { rows, group }: Table): Markup {
  const commonestFirst = [...problems.entries()].sort(([, a], [, b]) => b.count - a.count);
  const item = ([index, { status, cause, count, examples }]: [number, Problem], place: number) => {
    const held = rows.filter((row) => row.cause === index).length;
    const more = count > examples.length && `and ${grouped(count - examples.length)} more. `;
    const list = held < count ? `List the ${grouped(held)} that this page holds` : "List them in the table";
    return html`<details ${place === 0 && "open"}><summary><b>${grouped(count)}</b> <span class="badge ${group.tones[status]}">${status}</span> ${cause}</summary>
      <ul>${examples.map(({ file, message }) => html`<li>${file} <span class="note">${message}</span></li>`)}</ul>
      <p class="note">${more}${causeButton(index, list)}</p></details>`;
  };
  return html`<div class="card causes">${commonestFirst.map(item)}</div>`;
}
