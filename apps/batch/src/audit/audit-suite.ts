/** Finds the wrong solutions that a suite accepts, and the cases that would catch them. */
import type { Submission } from "@orecart/classroom";
import type { Case, Grading, Mistake, Puzzle, Rows } from "@orecart/core/puzzle";
import {
  catches,
  cover,
  drawing,
  makeSuite,
  PLAIN_GROUP,
  questionOf,
  type Suite,
  type SuiteCase,
} from "@orecart/grading";
import { openSuite, ownSuite } from "@orecart/judge";
import { counted, grouped, shortened } from "@orecart/messages";
import { loadPart, type OpenedPuzzle } from "@orecart/puzzles";
import type { GradedRow } from "../judge/row.ts";
import { judgeAll } from "../judge/start.ts";
import type { JudgeRunOptions } from "../options/judge.ts";
import type { Audit, Finding } from "./finding.ts";

/** How many inputs are generated to look for a solution's fault, and their longest side. */
const SEARCH = { inputs: 300, side: 16 };
/** The group of the cases that are added to a suite which has groups. */
const ADDED_GROUP = "audit";

/** A wrong solution that passes the suite, and a way to list the inputs that catch it. */
type Escaped = () => SuiteCase[];

/** With `mends`, it also returns the suite with the missing cases added. */
export async function auditSuite(
  opened: OpenedPuzzle,
  paths: string[],
  options: JudgeRunOptions,
  mends: boolean,
): Promise<Audit & { mended?: Suite }> {
  const { puzzle } = opened;
  const { suite } = await openSuite(opened, options, false);
  const grading = (await loadPart(puzzle.grading)) ?? {};
  const known = puzzle.cases || puzzle.generate ? (await ownSuite(puzzle)).suite.cases : [];
  const pools = [known, generated(puzzle, grading)];
  const mistakes = auditMistakes(
    puzzle,
    (await loadPart(puzzle.mistakes)) ?? [],
    suite.cases.filter(({ rows }) => grading.isFair?.(rows) ?? true),
    pools,
  );
  const solutions = await auditSolutions(opened, paths, options, pools.flat());
  const findings = [...mistakes.findings, ...solutions.findings];
  const lines = [
    `suite     ${suite.id}: ${counted(suite.cases.length, "case")}`,
    ...mistakes.lines,
    ...solutions.lines,
  ];
  if (!mends) return { findings, lines };

  const caught = new Map<SuiteCase, Set<Escaped>>();
  let uncaught = 0;
  for (const escaped of [...mistakes.escaped, ...solutions.escaped]) {
    const inputs = escaped();
    if (inputs.length === 0) uncaught++;
    for (const input of inputs) caught.set(input, (caught.get(input) ?? new Set()).add(escaped));
  }
  // State that is left over shows only after earlier cases, so those come too, in their order.
  const added = [...cover(caught).map(({ rows }) => rows), ...solutions.series.flat()];
  const mended = withAdded(puzzle, suite, added);
  uncaught += await solutions.countPassing(mended);
  lines.push(
    `added     ${counted(added.length, "case")}${uncaught > 0 ? `; none was found for ${grouped(uncaught)} of the wrong solutions` : ""}`,
  );
  return { findings, lines, mended };
}

function generated(puzzle: Puzzle, grading: Grading): SuiteCase[] {
  if (!puzzle.generate) return [];
  const draw = drawing(puzzle, grading, 2);
  return Array.from({ length: SEARCH.inputs }, (_, index) => ({
    id: `generated-${index + 1}`,
    group: PLAIN_GROUP,
    ...draw(1, Math.ceil((SEARCH.side * (index + 1)) / SEARCH.inputs)),
  }));
}

/** A model says nothing of an input beyond the puzzle's limits, so `cases` holds none. */
function auditMistakes(puzzle: Puzzle, forms: readonly Mistake[], cases: SuiteCase[], pools: SuiteCase[][]) {
  const escaped: Escaped[] = [];
  const passing = new Map<string, Mistake[]>();
  const findings: Finding[] = [];
  for (const form of forms) {
    if (cases.some((each) => catches(puzzle, form, each))) continue;
    const catchers = (pool: SuiteCase[]) => pool.filter((each) => catches(puzzle, form, each));
    escaped.push(() => pools.reduce((found, pool) => (found.length > 0 ? found : catchers(pool)), []));
    passing.set(form.id, [...(passing.get(form.id) ?? []), form]);
  }
  for (const [id, passed] of passing) {
    const total = forms.filter((form) => form.id === id).length;
    const share = total > 1 ? ` (${passed.length} of its ${total} forms)` : "";
    findings.push({
      solution: id,
      expected: "rejected",
      verdict: "accepted",
      message: passed[0].name + share,
      isSurprise: true,
    });
  }
  const all = new Set(forms.map(({ id }) => id)).size;
  const line = `mistakes  ${passing.size} of the ${all} known ${passing.size === 1 ? "has" : "have"} a form that passes (${escaped.length} of ${counted(forms.length, "form")})`;
  return { findings, escaped, lines: all > 0 ? [line] : [] };
}

/** A solution that passes the suite is known to be wrong only if it fails some input of the `pool`. */
async function auditSolutions(
  opened: OpenedPuzzle,
  paths: string[],
  options: JudgeRunOptions,
  pool: SuiteCase[],
) {
  if (paths.length === 0)
    return { findings: [], escaped: [], series: [], lines: [], countPassing: async () => 0 };
  const { rows, setup } = await judgeAll(opened, paths, options, {});
  const passing = rows.filter(({ verdict }) => verdict === "accepted");
  const retried =
    passing.length > 0 && pool.length > 0
      ? (await judgeAll(opened, paths, { ...options, suite: plain(pool) }, { keeps: among(passing) })).rows
      : [];

  const wrong = retried.filter(({ verdict }) => verdict !== "accepted");
  const caught = rows.filter(({ verdict }) => verdict !== "accepted" && verdict !== "no-submission");
  const findings = [
    ...caught.map(({ submission, verdict, message, grade }): Finding => {
      const caught_by = setup.suite.cases[grade.failed[0]]?.id;
      return {
        solution: submission,
        expected: "rejected",
        verdict,
        caught_by,
        message,
        isSurprise: verdict === "judge-error",
      };
    }),
    ...wrong.map(({ submission, mistake, counterexample, message }): Finding => {
      const where = counterexample ? `it fails on ${shortened(JSON.stringify(counterexample), 300)}: ` : "";
      const named = mistake ? ` (${mistake})` : "";
      return {
        solution: submission,
        expected: "rejected",
        verdict: "accepted",
        message: where + message + named,
        isSurprise: true,
      };
    }),
  ];
  const escaped = wrong.flatMap((row) =>
    row.grade.failure?.after ? [] : () => catchersOf(opened.puzzle, row, pool),
  );
  const series = wrong.flatMap(({ grade: { failure } }) =>
    failure?.after ? [[...failure.after, failure.rows]] : [],
  );
  const line = `solutions ${grouped(wrong.length)} wrong and accepted, ${grouped(caught.length)} rejected, ${grouped(passing.length - wrong.length)} with no fault found`;
  /** A case may catch a solution only where it was found, so the new suite is tried on all that escaped. */
  async function countPassing({ cases }: Suite): Promise<number> {
    if (wrong.length === 0) return 0;
    const again = await judgeAll(opened, paths, { ...options, suite: plain(cases) }, { keeps: among(wrong) });
    return again.rows.filter(({ verdict }) => verdict === "accepted").length;
  }
  return { findings, escaped, series, lines: [line], countPassing };
}

const plain = (cases: readonly SuiteCase[]) => cases.map(({ id, rows, sample }) => ({ id, rows, sample }));

/** Picks the submissions that these rows are of. */
function among(rows: readonly GradedRow[]): (submission: Submission) => boolean {
  const names = new Set(rows.map(({ submission }) => submission));
  return ({ holders }) => Object.values(holders).some((name) => names.has(name));
}

function catchersOf(
  puzzle: Puzzle,
  { grade: { failed, failure } }: GradedRow,
  pool: SuiteCase[],
): SuiteCase[] {
  const shrunk = failure
    ? [{ id: "counterexample", group: PLAIN_GROUP, ...questionOf(puzzle, failure.rows) }]
    : [];
  return [...failed.map((index) => pool[index]), ...shrunk];
}

function withAdded(puzzle: Puzzle, { cases, groups }: Suite, added: Rows[]): Suite {
  const group = groups.every(({ name }) => name === PLAIN_GROUP) ? PLAIN_GROUP : ADDED_GROUP;
  // A line that has no id of its own is named after the file that it was read from.
  const own = cases.map((each): Case => ({ ...each, id: each.id.replace(/^.*?\.(?:jsonl|ndjson)#/i, "") }));
  const ids = new Set(own.map(({ id }) => id));
  let number = 0;
  const freeId = (): string => (ids.has(`added-${++number}`) ? freeId() : `added-${number}`);
  const weights = Object.fromEntries(groups.map(({ name, weight }) => [name, weight]));
  return makeSuite(puzzle, [...own, ...added.map((rows) => ({ id: freeId(), rows, group }))], {
    weights,
  });
}
