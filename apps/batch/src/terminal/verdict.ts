/** One solution's grade, told to whoever wrote it. */
import type { Screen } from "@orecart/core/puzzle";
import type { Failure } from "@orecart/judge";
import { REMEDIES } from "@orecart/judge/feedback";
import { groupResult, type Points } from "@orecart/judge/points";
import { counted, printable, visible } from "@orecart/messages";
import { illustratorOf } from "@orecart/puzzles";
import type { GradedRow } from "../judge/row.ts";
import type { JudgeSetup } from "../judge/setup.ts";

/** A case of full size would scroll the verdict away. */
const MOST_DRAWN_ROWS = 40;

export async function verdictInWords(row: GradedRow, setup: JudgeSetup, screen: Screen): Promise<string> {
  const { verdict, passed, total, message, grade, earned, paths = [] } = row;
  const { mistake, failure, output, learned = [] } = grade;
  const { bold, green, red } = screen.colors;
  const title = bold((verdict === "accepted" ? green : red)(verdict));
  const remedy = REMEDIES[verdict];
  const habits = learned.map(({ file, text }) => indented(printable(`${paths[file]} ${text}`)));
  const paragraphs = [
    [`${title}: ${passed} of ${counted(total, "case")} passed`, ...(message ? [printable(message)] : [])],
    mistake && [`The likely mistake: ${bold(printable(mistake.name))}.`, printable(mistake.advice)],
    remedy && [remedy],
    failure && (await counterexample(failure, setup, screen)),
    output && ["It printed:", ...visible(output).trimEnd().split("\n").map(indented)],
    habits.length > 0 && ["How it was run:", ...habits],
    earned && pointLines(earned),
  ];
  return `${paragraphs.flatMap((lines) => (lines ? lines.map((line) => line.trimEnd()).join("\n") : [])).join("\n\n")}\n`;
}

const indented = (line: string) => `  ${line}`;

async function counterexample({ rows, expected, got }: Failure, { puzzle }: JudgeSetup, screen: Screen) {
  const illustrator = await illustratorOf(puzzle);
  const view = rows.length <= MOST_DRAWN_ROWS ? illustrator.view(rows, illustrator.solve(rows)) : undefined;
  const more = rows.length > MOST_DRAWN_ROWS ? [`… ${counted(rows.length, "row")} in all`] : [];
  const names = puzzle.answers.length > 1 ? ` (${puzzle.answers.join(", ")})` : "";
  const answers = `the right answer is ${expected}${names}, and yours gave ${got ?? "none"}`;
  const drawing = view?.lines({ ...screen, columns: screen.columns - 2 });
  return [
    printable(`On this ${illustrator.noun} ${answers}:`),
    "",
    ...[...rows.slice(0, MOST_DRAWN_ROWS).map(printable), ...more].map(indented),
    ...(view && drawing ? ["", ...[...drawing, "", view.sentence].map(indented)] : []),
  ];
}

function pointLines({ points, most, groups }: Points): string[] {
  const cells = groups.map((group) => [printable(group.name), `${group.points} of ${group.most}`]);
  const [left, right] = [0, 1].map((at) => Math.max(...cells.map((row) => row[at].length)));
  return [
    `${points} of ${counted(most, "point")}:`,
    ...cells.map(([name, share], at) =>
      indented(`${name.padEnd(left)}  ${share.padStart(right)}  ${groupResult(groups[at])}`),
    ),
  ];
}
