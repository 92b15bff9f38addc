/** The markup of what came of a run. */
import { type Content, html, type Markup, type Rows } from "@orecart/core/puzzle";
import type { Diagnosis, Grade, Verdict } from "@orecart/grading";
import { remedyFor } from "@orecart/grading/feedback";
import { counted } from "@orecart/messages";
import type { Illustration, Outcome, PageData } from "../messages.ts";

const HEADLINES: Record<Verdict, string> = {
  accepted: "Accepted",
  "wrong-answer": "Wrong answer",
  "time-limit": "Time limit",
  "memory-limit": "Memory limit",
  "runtime-error": "Runtime error",
  "compile-error": "Your code could not be loaded",
  "no-submission": "No solution",
  "judge-error": "This page could not judge your code",
};

const BADGES = { passed: "good", failed: "bad", unchecked: "warn", waiting: "plain", "not run": "plain" };

export const headlineOf = ({ verdict }: Diagnosis) => HEADLINES[verdict];

export const badge = (status: keyof typeof BADGES) =>
  html`<span class="badge ${BADGES[status]}">${status}</span>`;

const rowsBlock = (rows: Rows) => html`<pre class="rows" tabindex="0">${rows.join("\n")}</pre>`;

export const logBlock = (output: string) => html`<pre tabindex="0">${output}</pre>`;

function errorLine({ message, at }: Pick<Diagnosis, "message" | "at">): Markup {
  return html`${at && html`<button type="button" class="link" data-line="${at.line}">Line ${at.line}</button>: `}${message}`;
}

export function outcomeFacts(
  outcome: Omit<Outcome, "status" | "fault"> & { fault?: Pick<Diagnosis, "message" | "at"> },
  { setup }: PageData,
): Markup {
  const { rows, expected, got, remark, fault, output } = outcome;
  const { answers } = setup.checking;
  const names = answers.length > 1 && html` <span class="note">(${answers.join(", ")})</span>`;
  const items: [string, Content][] = [
    ["Input", rowsBlock(rows)],
    ["Expected", expected !== undefined && html`<code>${expected}</code>${names}`],
    ["Got", got !== undefined && html`<code>${got}</code>${remark && `, ${remark}`}`],
    ["Error", fault && errorLine(fault)],
    ["Logged", output !== "" && logBlock(output)],
  ];
  return html`<dl class="facts">${items.map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

/** `replay` names the input for the page's click handler. */
export function replayButton(replay: string, { noun }: PageData): Markup {
  return html`<button type="button" data-replay="${replay}">Replay this ${noun}</button>`;
}

export function besidePicture(
  facts: Markup,
  illustration: Illustration | undefined,
  replay: string,
  data: PageData,
): Markup {
  if (!illustration) return facts;
  return html`<div class="sides">${facts}<div>${illustration.picture}${illustration.answer && replayButton(replay, data)}</div></div>`;
}

export function notLoadedCard(diagnosis: Diagnosis): Markup {
  return html`<h3 class="bad">${headlineOf(diagnosis)}</h3><p>${errorLine(diagnosis)}</p>${diagnosis.output && logBlock(diagnosis.output)}`;
}

export function gradeCard(grade: Grade, illustration: Illustration | undefined, data: PageData): Markup {
  const { verdict, passed, total, mistake, failure, output = "" } = grade;
  if (!failure)
    return html`<h3 class="good">${headlineOf(grade)}</h3><p>Your solution is right on all ${counted(total, "case")} of the whole suite.</p>`;
  const { noun } = data;
  const isCutShort = verdict === "time-limit" || verdict === "memory-limit";
  const remedy = !mistake && remedyFor(verdict, "JavaScript");
  const fault = failure.got === undefined ? grade : undefined;
  return html`<h3 class="bad">${headlineOf(grade)}</h3>
    <p>${isCutShort ? `Your solution did not finish on one ${noun} of the whole suite.` : `Your solution is right on ${passed} of the whole suite's ${counted(total, "case")}.`}</p>
    ${mistake && html`<div class="advice"><p>The likely mistake: <b data-part="mistake">${mistake.name}</b>.</p><p>${mistake.advice}</p></div>`}
    ${remedy && html`<p class="advice">${remedy}</p>`}
    <h4>This ${noun} shows it</h4>
    ${failure.after && html`<p>It passes alone, but not after ${failure.after.length === 1 ? html`a call with this one:` : "earlier calls."}</p>${failure.after.length === 1 && rowsBlock(failure.after[0])}`}
    ${besidePicture(outcomeFacts({ ...failure, fault, output }, data), illustration, "counterexample", data)}`;
}
