import { type Content, html, type Markup } from "@orecart/core/puzzle";
import { counted, grouped, percent } from "@orecart/messages";
import { left, right } from "../document/index.ts";
import { Gallery, styleAndScript } from "../page/gallery.ts";
import { page } from "../page/page.ts";
import {
  bars,
  cards,
  causeButton,
  figure,
  filterButton,
  plainTable,
  section,
  type Tile,
  tableCard,
  tiles,
} from "../page/parts.ts";
import { caseSection, learnerSection } from "./counterexamples.ts";
import type { ClassPoints, JudgeReport } from "./data.ts";
import { gradeTable, listed, TONES } from "./grades.ts";

export type { ClassPoints, JudgeReport, SubmissionGrade } from "./data.ts";

const MOST_MISTAKES = 10;
const MOST_CASES = 8;

function commonest<T extends { count: number }>(items: T[], most = Infinity): T[] {
  return items.toSorted((a, b) => b.count - a.count).slice(0, most);
}

export function judgePage(report: JudgeReport): string {
  const { puzzle, points } = report;
  const gallery = new Gallery(puzzle);
  const verdicts = Object.entries(report.verdicts).map(([label, count]) => ({
    label,
    count,
    tone: TONES[label],
  }));
  const total = verdicts.reduce((sum, { count }) => sum + count, 0);
  const accepted = report.verdicts.accepted ?? 0;
  const mistakes = commonest(report.mistakes);
  const mistakeBars = mistakes
    .slice(0, MOST_MISTAKES)
    .map(({ name, count }, index) => ({ label: causeButton(index, name), count }));
  const grades = listed(report.grades, gallery);
  const table = gradeTable(
    grades,
    mistakes.map(({ name }) => name),
    total,
  );
  const opens =
    gallery.inputs.length > 0 ? " An underlined name opens its counterexample in the replay." : "";
  const shown = report.sampling ?? `All ${counted(total, "submission")}.`;
  // The page has limited room for pictures. The learners' section is built first, so that it gets that room
  // first.
  const learners = learnerSection(grades, gallery);
  const cases = caseSection(commonest(report.cases, MOST_CASES), gallery);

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
      { label: "with a named mistake", value: grouped(mistakes.reduce((sum, { count }) => sum + count, 0)) },
      ...(points ? [meanTile(points)] : []),
    ]),
    cards(
      [
        figure("Verdicts", bars(commonest(verdicts), total)),
        points && pointsFigure(points),
        mistakeBars.length > 0 && figure("Commonest mistakes", bars(mistakeBars, total)),
      ],
      "panels",
    ),
    unjudgedSection(report.unjudged ?? []),
    behaviourSection(report.behaviours ?? []),
    section("Grades", shown + opens, tableCard(table)),
    cases,
    learners,
    gallery.keys(),
  ];
  return page({
    kind: "judge report",
    title: report.title,
    lead: report.description,
    body,
    hasPlainTables: true,
    ...styleAndScript(puzzle, gallery.inputs, [table]),
  });
}

function unjudgedSection(groups: NonNullable<JudgeReport["unjudged"]>): Content {
  const title = "To look at";
  const note =
    "These have no points, since nothing proves them wrong. The table of grades says what each did.";
  const columns = [right("Solutions"), left("Cause"), left("Learners")];
  const rows = groups.map(({ reason, count, names }) => [
    grouped(count),
    reason,
    names.join("; ") + (count > names.length ? `; and ${grouped(count - names.length)} more` : ""),
  ]);
  return (
    rows.length > 0 && section(title, note, html`<div class="card">${plainTable(title, columns, rows)}</div>`)
  );
}

function behaviourSection(behaviours: NonNullable<JudgeReport["behaviours"]>): Content {
  const title = "Wrong in the same way";
  const note =
    "Each group gives the same answers on every case. One with no known mistake may show a new one.";
  const columns = [right("Solutions"), ...["Behaviour", "Mistake", "Example"].map(left)];
  const rows = behaviours.map(({ id, count, mistake = "none known", submission, message }) => [
    grouped(count),
    filterButton(id),
    mistake,
    html`${submission}<br><span class="note">${message}</span>`,
  ]);
  return (
    rows.length > 0 && section(title, note, html`<div class="card">${plainTable(title, columns, rows)}</div>`)
  );
}

const hundredths = (value: number) => grouped(Math.round(100 * value) / 100);

function meanTile({ graded, groups }: ClassPoints): Tile {
  const sum = (key: "points" | "most") => groups.reduce((all, group) => all + group[key], 0);
  return {
    label: "mean points",
    value: hundredths(sum("points") / graded),
    note: `of ${hundredths(sum("most"))}`,
  };
}

/** Draws a bar for each group, which shows the share of its points that the class earned. */
function pointsFigure({ graded, groups }: ClassPoints): Markup {
  const lines = groups.map(({ name, points, most, full }) => {
    const share = most === 0 ? 0 : points / graded / most;
    return html`<li><span>${name} <span class="note">${most > 0 && `(${grouped(full)} with full points)`}</span></span>
      <span class="number"><b>${hundredths(points / graded)}</b> <span class="note">of ${hundredths(most)}</span></span>
      <span class="track"><span class="bar" style="width:${(100 * share).toFixed(1)}%"></span></span></li>`;
  });
  const note = `The mean of the ${counted(graded, "submission")} that had code which the judge could grade.`;
  return figure("Points by group", html`<ul class="bars">${lines}</ul>`, note);
}
