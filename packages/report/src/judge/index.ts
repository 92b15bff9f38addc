import { html } from "@orecart/core/puzzle";
import { counted, grouped, percent } from "@orecart/messages";
import { Gallery } from "../page/gallery.ts";
import { page } from "../page/page.ts";
import { bars, cards, causeButton, figure, section, tiles } from "../page/parts.ts";
import { scripted } from "../page/script.ts";
import { caseSection, learnerSection } from "./counterexamples.ts";
import type { JudgeReport } from "./data.ts";
import { gradeTable, listed, TONES } from "./grades.ts";
import { meanTile, pointsFigure } from "./points.ts";

export type { ClassPoints, Graded, JudgeReport } from "./data.ts";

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
  // Learners come first to the room that the page has for pictures.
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
    section("Grades", shown + opens, html`<div class="card" id="table"></div>`),
    cases,
    learners,
    gallery.keys(),
  ];
  return page({
    kind: "judge report",
    title: report.title,
    lead: report.description,
    body,
    ...scripted(puzzle, gallery.inputs, table),
  });
}
