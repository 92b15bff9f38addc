import { html, type Markup } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import type { Tone } from "./parts.ts";

export type Problem = {
  status: string;
  cause: string;
  count: number;
  examples: { file: string; message: string }[];
};

export function problemList(problems: Problem[], tones: Record<string, Tone>): Markup {
  const commonestFirst = problems.toSorted((a, b) => b.count - a.count);
  const item = ({ status, cause, count, examples }: Problem, index: number) => {
    const more =
      count > examples.length && html`<li class="note">and ${grouped(count - examples.length)} more</li>`;
    return html`<details ${index === 0 && "open"}><summary><b>${grouped(count)}</b> <span class="badge ${tones[status]}">${status}</span> ${cause}</summary>
      <ul>${examples.map(({ file, message }) => html`<li>${file} <span class="note">${message}</span></li>`)}${more}</ul></details>`;
  };
  return html`<div class="card causes">${commonestFirst.map(item)}</div>`;
}
