/** The page's markup. All that is to be read is here, before any script, so it shows while the editor loads. */
import { type Content, html, type Markup } from "@orecart/core/puzzle";
import { joined } from "@orecart/grading";
import { counted } from "@orecart/messages";
import { page } from "@orecart/report/page";
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import mappingLicence from "../../node_modules/@jridgewell/trace-mapping/LICENSE?raw";
import swcLicence from "../../node_modules/@swc/wasm-typescript-esm/LICENSE?raw";
import editorLicence from "../../node_modules/codemirror/LICENSE?raw";
import code from "../browser/main.ts?embed";
import type { PageData, Test } from "../messages.ts";
import style from "./page.css?embed";

/** `index` is its place among the page's tests. */
export type Example = Test & { index: number; note?: string; picture?: Markup };

export type PageContent = {
  title: string;
  statement: string;
  /** The puzzle's flags that change its answers, as they were typed. */
  flags?: string;
  declaration: string;
  examples: Example[];
  data: PageData;
  drawing: { style: string; replayScript: string };
};

export function puzzlePage(content: PageContent): string {
  const { title, data, drawing } = content;
  return page({
    kind: "puzzle",
    title,
    lead: html`<a class="skip" href="#workbench">Go to the editor</a>`,
    body: [statementPane(content), workbench(data)],
    style: drawing.style + style,
    script: { code: `${drawing.replayScript}\n;${code}`, data },
    runsCode: true,
  });
}

/** micromark leaves raw HTML as text, and drops a link that would run a script. */
function markdown(text: string): Markup {
  return { text: micromark(text, { extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] }) };
}

function statementPane({ statement, flags, declaration, examples, data }: PageContent): Markup {
  const { answers } = data.setup.checking;
  const licences = { CodeMirror: editorLicence, "trace-mapping": mappingLicence, SWC: swcLicence };
  return html`<article class="statement" aria-label="The puzzle" tabindex="0">
    ${flags && html`<p class="card warn">This page sets the puzzle with <code>${flags}</code>, which takes the place of the usual rule below.</p>`}
    <div class="prose">${markdown(statement)}</div>
    <h2>Your function</h2>
    <pre><code>${declaration}</code></pre>
    <p class="note">It gets one ${data.noun} as a list of its rows, and returns ${answers.length > 1 ? "the answers by name" : "the answer"}.
      Write TypeScript or JavaScript. Types are not checked.</p>
    ${examples.length > 0 && html`<h2>Examples</h2>`}
    ${examples.map((example, at) => exampleCard(example, at + 1, answers))}
    <details class="note"><summary>Licences of the software in this page</summary>
      ${Object.entries(licences).map(([name, text]) => html`<p>${name}</p><pre tabindex="0">${text}</pre>`)}</details>
    </article>`;
}

function exampleCard(example: Example, number: number, names: readonly string[]): Markup {
  const { index, rows, expected, note, picture, answer } = example;
  const answers = expected.map(
    (value, at) =>
      html`<dt>${names.length > 1 ? names[at] : "Answer"}</dt><dd><code>${joined([value])}</code></dd>`,
  );
  return html`<section class="card example" aria-label="Example ${number}">
    <div class="heading"><h3>Example ${number}</h3>${answer && html`<button type="button" data-replay="${index}" aria-label="Replay example ${number}">Replay</button>`}</div>
    <div class="sides"><dl class="facts"><dt>Input</dt><dd><pre class="rows" tabindex="0">${rows.join("\n")}</pre></dd>${answers}</dl><div>${picture}</div></div>
    ${note && html`<div class="prose">${markdown(note)}</div>`}
    </section>`;
}

function workbench({ noun, stub, setup: { tests, revealed } }: PageData): Markup {
  const action = (name: string, label: Content, isEnabled = true) =>
    html`<button type="button" data-action="${name}" aria-disabled="${String(!isEnabled)}">${label}</button>`;
  const scope = revealed
    ? `After these, the whole suite of ${counted(revealed.suite.cases.length, "case")} runs, and looks for what they miss.`
    : `${tests.length > 0 ? "Passing these is not the final verdict" : "This page has no tests"}. Your solution will be judged on other cases, so Save it and hand it in.`;
  return html`<section id="workbench" aria-label="Your solution and its results" tabindex="-1">
    <div id="editor"><pre data-part="placeholder">${stub}</pre></div>
    <div class="toolbar">${action("run", "Run", false)}${action("stop", "Stop", false)}
      <p class="note" id="editor-keys"><kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.</p>
      <span class="apart">${action("save", "Save")} ${action("reset", "Reset")}</span></div>
    <p data-part="unkept" class="warn" role="alert" hidden>This browser will not keep your draft. Save it before you leave.</p>
    <p data-part="status" role="status">Loading the editor…</p>
    <div class="results">
      <div class="card" data-part="loading" hidden></div>
      <div class="card"><h2>Tests</h2><ul class="tests" data-part="tests">${tests.map(({ title }) => html`<li><p>${title}</p></li>`)}</ul><p class="note">${scope}</p></div>
      <div class="card verdict" data-part="verdict" hidden></div>
      <div class="card own"><h2><label for="own-input">Your own ${noun}</label></h2>
        <textarea id="own-input" rows="4" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off">${tests[0]?.rows.join("\n")}</textarea>
        ${action("run-own", `Try this ${noun}`)}<div class="verdict" data-part="own-result" hidden></div></div>
    </div>
    </section>`;
}
