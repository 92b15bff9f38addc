import type { Answer, Puzzle, Runs } from "@orecart/core/puzzle";
import { grouped, printable } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import { paint } from "./print.ts";

const COLOURS = { ok: "green", invalid: "red", unreadable: "red", undecided: "yellow" } as const;
const PROBLEMS_SHOWN = 3;

export function scoreSummary(puzzle: Puzzle) {
  const statuses = { ok: 0, invalid: 0, unreadable: 0, undecided: 0 };
  const problems: Row[] = [];
  /** How often each value of each answer occurred. */
  const spreads = puzzle.answers.map(() => new Map<number, number>());
  const own = puzzle.runs && runsSummary(puzzle.runs);
  return {
    add(row: Row) {
      statuses[row.status as keyof typeof statuses]++;
      if (row.status !== "ok") {
        if (problems.length < PROBLEMS_SHOWN) problems.push(row);
        return;
      }
      own?.add(row);
      for (let index = 0; index < spreads.length; index++) {
        const value = row[puzzle.answers[index]];
        if (typeof value !== "number") continue;
        spreads[index].set(value, (spreads[index].get(value) ?? 0) + 1);
      }
    },
    lines() {
      const counts = Object.entries(statuses)
        .filter(([status, count]) => count > 0 || status === "ok")
        .map(([status, count]) =>
          paint(COLOURS[status as keyof typeof statuses], `${grouped(count)} ${status}`),
        );
      return [
        `status    ${counts.join(", ")}`,
        ...problems.map((row) => paint("dim", `          ${printable(`${row.file}: ${row.message}`)}`)),
        ...(statuses.ok > 0 ? (own?.lines() ?? []) : []),
        ...spreads.flatMap((spread, index) => describeSpread(puzzle.answers[index], spread)),
      ];
    },
  };
}

function runsSummary({ endings, of }: Runs) {
  const counts = Object.fromEntries(Object.keys(endings).map((ending) => [ending, 0]));
  let longest = { steps: -1, ending: "", file: "" };
  return {
    add(row: Row) {
      const { ending, steps } = of(row as Answer);
      counts[ending]++;
      if (steps > longest.steps) longest = { steps, ending, file: String(row.file) };
    },
    lines: () => [
      `runs      ${Object.entries(counts)
        .map(([ending, count]) => `${grouped(count)} ${ending}`)
        .join(", ")}`,
      `longest   ${grouped(longest.steps)} steps ${endings[longest.ending]}: ${printable(longest.file)}`,
    ],
  };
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
