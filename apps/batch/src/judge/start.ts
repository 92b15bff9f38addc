import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { identicalAmong } from "@orecart/classroom";
import { chooseRuntime, openSuite, type RuntimeChoice } from "@orecart/judge";
import type { JudgedPuzzle } from "@orecart/judge/open";
import type { Problem } from "@orecart/judge/problem";
import { RunError } from "@orecart/messages";
import { checkOptions } from "@orecart/messages/options";
import { JobRun, type Observer, planRun, resumedIdentity, withFormat } from "@orecart/pipeline";
import { entryOf, loadPart, puzzleFiles } from "@orecart/puzzles";
import { type Input, Listing, nameOf } from "@orecart/sources";
import { GradebookFiller, wantsGradebook } from "../gradebook/filler.ts";
import { JUDGE_OPTIONS, type JudgeRunOptions } from "../options/judge.ts";
import { pageFile } from "../reports/heading.ts";
import { feedbackFiles, feedbackWriter } from "./feedback.ts";
import { JUDGE_RELEASE, judgeJob } from "./job.ts";
import { COLUMNS, type GradedRow } from "./row.ts";
import type { JudgeSetup } from "./setup.ts";
import { areRecords, gather, type Selection } from "./submissions.ts";

const UNPROTECTED =
  "solutions ran with no sandbox (--no-sandbox), and could reach this machine's files and network";

/** The run behind the function `judge` and the commands. */
export async function startJudge(
  opened: JudgedPuzzle,
  inputs: readonly Input[],
  given: JudgeRunOptions,
  selection: Selection = {},
) {
  // A run that another release began starts afresh, and so need not keep its format.
  const options = {
    ...given,
    format: withFormat(resumed(given) ? given : { ...given, resume: undefined }).format,
  };
  const { puzzle, problem } = opened;
  const { feedback, report, due } = options;
  const form = statedForm(opened, options);
  const paths = inputs.map(nameOf);
  const hasRecords = areRecords(paths, options, selection);
  const filler = openGradebook(options, hasRecords);
  const feedbackPlan = feedbackFiles(feedback);
  const suitePath = typeof options.suite === "string" ? options.suite : undefined;
  const plan = planRun(COLUMNS, options, {
    inputs: inputs.filter((input) => typeof input === "string"),
    reads: [...puzzleFiles(opened), { flag: "--suite", path: suitePath }, ...(filler?.reads ?? [])],
    writes: [pageFile("--report", report), ...(filler?.writes ?? []), ...feedbackPlan.writes],
    passedOver: feedbackPlan.passedOver,
  });
  const listing = new Listing(inputs, {
    ...options,
    eager: true,
    splitLines: false,
    markFolders: true,
    ownFiles: plan.ownFiles(),
  });

  const points = filler?.points ?? options.points;
  const runtime = await chooseRuntime(options, problem, resumed(options)?.runtime);
  const { native } = runtime;
  const packages = options.packages === undefined ? undefined : packagesFolder(options.packages);
  const { suite, warnings, passedOver } = await openSuite(opened, options, runtime.name === "native");
  if (points && problem?.pointsObstacle)
    throw new RunError(
      "bad-option",
      `--points cannot follow the scores of ${problem.path}: ${problem.pointsObstacle}`,
    );
  if (points && suite.groups.every(({ weight }) => weight === 0))
    throw new RunError(
      "bad-option",
      "--points has nothing to share out: every group of the suite has the weight 0",
    );
  const grading = await loadPart(puzzle.grading);

  const entry = form ? { exact: undefined, function: entryOf(puzzle) }[form] : puzzle.entry;
  const sought = {
    entry,
    entryPoint: problem && (await import("@orecart/judge/problem")).ENTRY_POINT,
    clues: grading?.clues,
    native: native !== undefined,
  };
  const { found, roles, submissions, batches } = await gather(listing, options, {
    ...selection,
    sought,
    book: filler?.book,
  });
  if (problem && native) native.limits.seconds ??= await measureTimeLimit(opened, problem, options);
  const setup: JudgeSetup = {
    puzzle,
    puzzleOptions: opened.options,
    problem,
    grading,
    suite,
    passedOver,
    warnings: native?.confinement === "none" ? [UNPROTECTED, ...warnings] : warnings,
    runtime,
    packages,
    points,
    due,
    form,
    entry,
    listsCases: options.cases,
    hasRecords,
    found,
    roles,
    submissions,
    identical: identicalAmong(submissions),
  };

  const observers: Observer[] = filler ? [filler] : [];
  if (report !== undefined)
    observers.push(await (await import("./report.ts")).judgeReport(report, paths, setup, options));
  if (feedback !== undefined) observers.push(feedbackWriter(feedback, setup, { plan, listing, filler }));
  const run = new JobRun(
    judgeJob(opened, setup, options, selection.mayBlock),
    { plan, listing, items: batches, observers },
    options,
  );
  return { run, setup, filler };
}

function statedForm({ puzzle, problem }: JudgedPuzzle, options: JudgeRunOptions): JudgeSetup["form"] {
  if (!options.function) return (options.exact ?? puzzle.exact) ? "exact" : undefined;
  if (options.exact)
    throw new RunError("bad-option", "--function and --exact state different forms; give one");
  if (problem)
    throw new RunError(
      "bad-option",
      "--function does not go with a problem package, which states its own form",
    );
  return "function";
}

/** Does a whole run that writes nothing. An option that is not given has its default. */
export async function judgeAll(
  opened: JudgedPuzzle,
  inputs: readonly Input[],
  given: Partial<JudgeRunOptions>,
  selection: Selection,
): Promise<{ rows: GradedRow[]; setup: JudgeSetup }> {
  const options = { ...checkOptions(JUDGE_OPTIONS, {}).options, ...given };
  const { run, setup } = await startJudge(opened, inputs, options, selection);
  const rows: GradedRow[] = [];
  for await (const block of run.rows()) for (const row of block) rows.push(row as GradedRow);
  return { rows, setup };
}

/** What the run that these options go on with chose for itself. One from another release starts afresh. */
function resumed(
  options: Partial<JudgeRunOptions>,
): { runtime?: RuntimeChoice["name"]; maxSeconds?: number } | undefined {
  const identity = resumedIdentity(options);
  return identity?.release === JUDGE_RELEASE ? identity : undefined;
}

/** The limits that have been measured, by their packages' digests, so that a server measures each only once. */
const measured = new Map<string, number>();

async function measureTimeLimit(
  opened: JudgedPuzzle,
  problem: Problem,
  options: JudgeRunOptions,
): Promise<number> {
  const known = resumed(options)?.maxSeconds ?? measured.get(problem.digest);
  if (known !== undefined) return known;
  const { examplesOf, examplesToTime, SECONDS_FOR_TIMING, timeLimitFrom } = await import(
    "@orecart/judge/problem"
  );
  const examples = examplesToTime(examplesOf(problem), problem);
  const learners = examples.map(({ learner }) => learner);
  const { sandbox, workers, signal, packages } = options;
  const timing = { sandbox, workers, signal, packages, maxSeconds: SECONDS_FOR_TIMING, cases: true as const };
  const rows = learners.length > 0 ? (await judgeAll(opened, [], timing, { learners })).rows : [];
  const seconds = timeLimitFrom(rows, examples, problem);
  measured.set(problem.digest, seconds);
  return seconds;
}

function openGradebook(options: JudgeRunOptions, hasRecords: boolean): GradebookFiller | undefined {
  if (!wantsGradebook(options)) return undefined;
  if (!options.shard) return new GradebookFiller(options, hasRecords);
  const advice = "give the shards --points, and --gradebook to orecart merge";
  throw new RunError("bad-option", `a shard has only part of the class; ${advice}`);
}

/** `--packages` names a node_modules folder, or the folder that holds one. */
function packagesFolder(given: string): string {
  const folder = resolve(basename(resolve(given)) === "node_modules" ? given : join(given, "node_modules"));
  if (existsSync(folder)) return join(realpathSync(join(folder, "..")), "node_modules");
  throw new RunError(
    "bad-option",
    `--packages is ${given}, but there is no ${folder}; run npm install there first`,
  );
}
