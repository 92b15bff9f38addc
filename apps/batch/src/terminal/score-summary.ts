import type { Puzzle } from "@orecart/core/puzzle";
import { grouped, printable } from "@orecart/messages";
import type { Totals } from "../score/totals.ts";
import { paint } from "./print.ts";

/** The colour of each status in the summary. */
const COLOURS = { ok: "green", invalid: "red", unreadable: "red", undecided: "yellow" } as const;

export function scoreSummary({ answers, runs }: Puzzle, totals: Totals): string[] {
  const { statuses, problems, spreads, endings, longest } = totals;
  const counts = Object.entries(statuses)
    .filter(([status, count]) => count > 0 || status === "ok")
    .map(([status, count]) => paint(COLOURS[status as keyof typeof COLOURS], `${grouped(count)} ${status}`));
  const ends = Object.entries(endings).map(([ending, count]) => `${grouped(count)} ${ending}`);
  return [
    `status    ${counts.join(", ")}`,
    ...problems.map((problem) => paint("dim", `          ${printable(problem)}`)),
    ...(runs && statuses.ok > 0
      ? [
          `runs      ${ends.join(", ")}`,
          `longest   ${grouped(longest.steps)} steps ${runs.endings[longest.ending]}: ${printable(longest.file)}`,
        ]
      : []),
    ...spreads.flatMap((spread, index) => describeSpread(answers[index], spread)),
  ];
}

/** -1 stands for no answer, so it is left out of the spread. */
function describeSpread(column: string, spread: Map<number, number>): string[] {
  const values = [...spread].filter(([value]) => value !== -1).sort(([a], [b]) => a - b);
  const total = values.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return [];
  const at = (share: number) => {
    let rest = Math.floor((total - 1) * share);
    for (const [value, count] of values) {
      rest -= count;
      if (rest < 0) return grouped(value);
    }
    return "";
  };
  const mean = values.reduce((sum, [value, count]) => sum + value * count, 0) / total;
  const aside = spread.has(-1) ? " (without the -1s)" : "";
  return [
    `${column.padEnd(9)} least ${at(0)}, median ${at(0.5)}, mean ${mean.toFixed(1)}, most ${at(1)}${aside}`,
  ];
}
