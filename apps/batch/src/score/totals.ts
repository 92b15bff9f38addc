/** What the summary says of a run. Each worker adds up its own rows, and the parts are merged in order. */
import type { Answer, Puzzle } from "@orecart/core/puzzle";
import type { Observer, Row } from "@orecart/pipeline";

/** How many problems the summary quotes. */
const PROBLEMS_KEPT = 3;

export type Totals = {
  statuses: Record<string, number>;
  /** The first few problems, each as its file and message. */
  problems: string[];
  /** How often each value of each answer occurred. */
  spreads: Map<number, number>[];
  endings: Record<string, number>;
  longest: { steps: number; ending: string; file: string };
};

export const fails = (row: Row): boolean => row.status !== "ok";

/** Keeps the totals of a whole run. */
export class TotalsObserver implements Observer {
  readonly totals: Totals;

  constructor(private readonly puzzle: Puzzle) {
    this.totals = noTotals(puzzle);
  }

  add(row: Row): void {
    if (row.match !== "missing") addRow(this.totals, this.puzzle, row);
  }

  addTotals(later: unknown): void {
    addTotals(this.totals, later as Totals);
  }
}

export function noTotals({ answers, runs }: Puzzle): Totals {
  return {
    statuses: { ok: 0, invalid: 0, unreadable: 0, undecided: 0 },
    problems: [],
    spreads: answers.map(() => new Map()),
    endings: Object.fromEntries(Object.keys(runs?.endings ?? {}).map((ending) => [ending, 0])),
    longest: { steps: -1, ending: "", file: "" },
  };
}

export function addRow(totals: Totals, puzzle: Puzzle, row: Row): void {
  if (fails(row)) {
    totals.statuses[row.status as string]++;
    if (totals.problems.length < PROBLEMS_KEPT) totals.problems.push(`${row.file}: ${row.message}`);
  } else addSolved(totals, puzzle, String(row.file), row as Answer);
}

export function addSolved(totals: Totals, { answers, runs }: Puzzle, file: string, answer: Answer): void {
  const { statuses, spreads, endings } = totals;
  statuses.ok++;
  for (let index = 0; index < spreads.length; index++) {
    const value = answer[answers[index]];
    if (typeof value === "number") spreads[index].set(value, (spreads[index].get(value) ?? 0) + 1);
  }
  if (!runs) return;
  const { ending, steps } = runs.of(answer);
  endings[ending]++;
  if (steps > totals.longest.steps) totals.longest = { steps, ending, file };
}

/**
 * Adds `later` into `totals`. Its rows must come after those already counted, so that the first problems stay
 * first.
 */
function addTotals(totals: Totals, later: Totals): void {
  for (const counts of ["statuses", "endings"] as const) {
    for (const [name, count] of Object.entries(later[counts])) totals[counts][name] += count;
  }
  totals.problems = [...totals.problems, ...later.problems].slice(0, PROBLEMS_KEPT);
  for (const [index, spread] of totals.spreads.entries()) {
    for (const [value, count] of later.spreads[index]) spread.set(value, (spread.get(value) ?? 0) + count);
  }
  if (later.longest.steps > totals.longest.steps) totals.longest = later.longest;
}
