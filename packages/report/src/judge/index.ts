import { html, type Markup } from "@orecart/core/puzzle";
import { counted, grouped, percent } from "@orecart/messages";
import type { Table } from "../page/data.ts";
import { Gallery, type Illustrator } from "../page/gallery.ts";
import { page } from "../page/page.ts";
import { bars, cards, figure, replayButton, section, type Tone, tiles } from "../page/parts.ts";
import { scripted } from "../page/script.ts";

export type Graded = {
  submission: string;
  learner: string;
  verdict: string;
  passed: number;
  total: number;
  mistake?: string;
  advice?: string;
  message: string;
  failure?: { rows: readonly string[]; expected: number | string; got?: string };
  /** What the solution printed. */
  output?: string;
};

export type JudgeReport = {
  puzzle: Illustrator;
  title: string;
  description: string;
  /** These three are exact, whatever `grades` leaves out. */
  verdicts: Record<string, number>;
  mistakes: { name: string; count: number }[];
  /** The suite's floors, with how many submissions failed each. */
  cases: { name: string; rows: readonly string[]; count: number }[];
  grades: Graded[];
  /** How `grades` were chosen, if they are not all. */
  sampling?: string;
};

const TONES: Record<string, Tone> = {
  accepted: "good",
  "wrong-answer": "bad",
  "time-limit": "warn",
  "memory-limit": "warn",
  "runtime-error": "warn",
  "compile-error": "warn",
  "no-submission": "plain",
  "judge-error": "bad",
};
const MOST_MISTAKES = 10;
const MOST_CASES = 8;
/** Past either, a counterexample opens from the table but has no card. */
const MOST_CARDS = 300;
const CARD_BYTES = 2_000_000;

function commonest<T extends { count: number }>(items: T[], most: number): T[] {
  return items.toSorted((a, b) => b.count - a.count).slice(0, most);
}

function answers({ failure }: Graded): string {
  return `Expected ${failure?.expected}, got ${failure?.got ?? "no answer"}.`;
}

function learnerCard(grade: Graded, floors: Gallery, floor: number | undefined): Markup {
  const { learner, verdict, failure, mistake, advice, message, output } = grade;
  const isNews = message !== `expected ${failure?.expected} but got ${failure?.got}`;
  return html`<article class="card">${failure && floors.thumbnail(failure.rows).picture}
    <div class="heading"><h3>${learner}</h3><span class="badge ${TONES[verdict]}">${verdict}</span></div>
    ${failure && html`<p>${answers(grade)}</p>`}${isNews && html`<p class="note">${message}</p>`}
    ${mistake && html`<details class="note"><summary><b>Likely mistake: ${mistake}</b></summary>${advice}</details>`}
    ${output && html`<details class="note"><summary>What it printed</summary><pre>${output}</pre></details>`}
    ${replayButton(floor, learner)}</article>`;
}

export function judgePage(report: JudgeReport): string {
  const { grades } = report;
  const floors = new Gallery(report.puzzle);
  const verdicts = Object.entries(report.verdicts).map(([label, count]) => ({
    label,
    count,
    tone: TONES[label],
  }));
  const total = verdicts.reduce((sum, { count }) => sum + count, 0);
  const accepted = report.verdicts.accepted ?? 0;
  const named = report.mistakes.reduce((sum, { count }) => sum + count, 0);
  const mistakes = commonest(report.mistakes, MOST_MISTAKES).map(({ name, count }) => ({
    label: name,
    count,
  }));

  const cases = commonest(report.cases, MOST_CASES).map(({ name, rows, count }) => {
    const { picture, sentence } = floors.thumbnail(rows);
    return html`<article class="card">${picture}<div><h3>Failed by ${grouped(count)}</h3><p>${name}</p></div>
      <p class="note">${sentence}</p>${replayButton(floors.add({ name, rows }), name)}</article>`;
  });
  const withFloors = grades.map((grade) => ({
    grade,
    floor:
      grade.failure && floors.add({ name: grade.learner, rows: grade.failure.rows, note: answers(grade) }),
  }));
  const failed = withFloors.filter(({ grade }) => grade.failure || grade.output);
  const learners: Markup[] = [];
  for (let room = CARD_BYTES; room > 0 && learners.length < Math.min(failed.length, MOST_CARDS); ) {
    const { grade, floor } = failed[learners.length];
    const card = learnerCard(grade, floors, floor);
    learners.push(card);
    room -= card.text.length;
  }
  const rest =
    failed.length > learners.length
      ? ` These are the first ${learners.length}; the others open from the table.`
      : "";

  const table: Table = {
    label: "Grades",
    columns: ["learner", "verdict", "passed", "total", "mistake", "message", "submission"],
    group: { column: 1, tones: TONES },
    causes: { label: "mistake", names: [] },
    rows: withFloors.map(({ grade, floor }) => ({
      cells: [
        grade.learner,
        grade.verdict,
        grade.passed,
        grade.total,
        grade.mistake ?? null,
        grade.message,
        grade.submission,
      ],
      input: floor,
    })),
  };
  const shown = report.sampling ?? `All ${counted(total, "submission")}.`;
  const body = [
    tiles([
      { label: "submissions", value: grouped(total) },
      { label: "accepted", value: grouped(accepted), note: percent(accepted, total), tone: "good" },
      {
        label: "not accepted",
        value: grouped(total - accepted),
        note: percent(total - accepted, total),
        tone: total > accepted ? "bad" : "plain",
      },
      { label: "with a named mistake", value: grouped(named) },
    ]),
    cards([
      figure("Verdicts", bars(commonest(verdicts, Infinity), total)),
      mistakes.length > 0 && figure("Commonest mistakes", bars(mistakes, total)),
    ]),
    section(
      "Grades",
      `${shown}${failed.length > 0 ? " An underlined name opens its counterexample in the replay." : ""}`,
      html`<div class="card" id="table"></div>`,
    ),
    cases.length > 0 &&
      section(
        "Cases that fail most",
        "The suite's floors that the most submissions failed.",
        cards(cases, "narrow"),
      ),
    learners.length > 0 &&
      section(
        "Counterexamples",
        `A small floor that each solution fails, with the path a correct cart takes.${rest}`,
        [cards(learners, "narrow"), floors.keys()],
      ),
  ];
  return page({
    kind: "judge report",
    title: report.title,
    lead: report.description,
    body,
    ...scripted(report.puzzle, floors.inputs, table),
  });
}
