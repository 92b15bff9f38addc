/**
 * The cards that show failing inputs: each learner's counterexample, and the suite's cases that were failed most
 * often.
 */
import { type Content, html, type Markup, type Rows } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import type { Gallery } from "../page/gallery.ts";
import { cards, replayButton, section } from "../page/parts.ts";
import type { JudgeReport } from "./data.ts";
import { answersOf, type ListedGrade, lostOf, TONES } from "./grades.ts";

const MOST_CARDS = 300;
/** No more learners' cards are added once their markup has reached this many characters. */
const CARD_CHARACTERS = 1_500_000;

/** Shows an input as text. If the puzzle has no replay, this is the only place that the input can be copied from. */
function asText(rows: Rows, { puzzle }: Gallery, isOpen: boolean): Markup {
  return html`<details class="note" ${isOpen && "open"}><summary>The ${puzzle.noun} as text</summary><pre class="rows">${rows.join("\n")}</pre></details>`;
}

function inputParts(rows: Rows, gallery: Gallery, input: number | undefined, name: string) {
  const { picture, sentence } = gallery.thumbnail(rows);
  return {
    picture,
    sentence,
    source: input === undefined ? asText(rows, gallery, !picture) : replayButton(input, name),
  };
}

function learnerCard(grade: ListedGrade, gallery: Gallery): Markup {
  const { name, verdict, failure, mistake, advice, message, output, input, lost, extras } = grade;
  const messageAddsDetail = message !== `expected ${failure?.expected} but got ${failure?.got}`;
  const drawn = failure?.rows && inputParts(failure.rows, gallery, input, name);
  return html`<article class="card">${drawn?.picture}
    <div class="heading"><h3>${name}</h3><span class="badge ${TONES[verdict]}">${verdict}</span></div>
    ${failure && html`<p>${answersOf(grade)}</p>`}${messageAddsDetail && html`<p class="note">${message}</p>`}
    ${mistake && html`<details class="note"><summary><b>Likely mistake: ${mistake}</b></summary>${advice}</details>`}
    ${!!lost?.length && html`<details class="note"><summary>Points: ${extras.points ?? ""}</summary>Short in ${lostOf(grade)}.</details>`}
    ${output && html`<details class="note"><summary>What it printed</summary><pre>${output}</pre></details>`}
    ${failure && !drawn && html`<p class="note">This page has no room for its ${gallery.puzzle.noun}; the run's output has it.</p>`}
    ${drawn?.source}</article>`;
}

export function learnerSection(grades: ListedGrade[], gallery: Gallery): Content {
  const failed = grades.filter(({ failure, output }) => failure || output);
  const shown: Markup[] = [];
  for (let room = CARD_CHARACTERS; room > 0 && shown.length < Math.min(failed.length, MOST_CARDS); ) {
    const card = learnerCard(failed[shown.length], gallery);
    shown.push(card);
    room -= card.text.length;
  }
  const others = gallery.puzzle.replay ? "open from the table" : "are in the run's output";
  const rest =
    failed.length > shown.length ? ` These are the first ${shown.length}; the others ${others}.` : "";
  const note = `The smallest ${gallery.puzzle.noun} found that each solution fails. A picture shows what is right, not what the solution did.`;
  return shown.length > 0 && section("Counterexamples", note + rest, cards(shown, "narrow"));
}

export function caseSection(cases: JudgeReport["cases"], gallery: Gallery): Content {
  const shown = cases.map(({ name, rows, count }) => {
    const { picture, sentence, source } = inputParts(rows, gallery, gallery.add({ name, rows }), name);
    return html`<article class="card">${picture}<div><h3>Failed by ${grouped(count)}</h3><p>${name}</p></div>
      <p class="note">${sentence}</p>${source}</article>`;
  });
  return (
    shown.length > 0 &&
    section(
      "Cases that fail most",
      "The suite's cases that the most submissions failed.",
      cards(shown, "narrow"),
    )
  );
}
