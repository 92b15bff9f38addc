import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { identicalAmong, submissionsOf } from "@orecart/judge/candidates";
import { rosterOf } from "@orecart/judge/gradebook";
import { findLearners, soleLearner } from "@orecart/judge/learners";
import { RunError } from "@orecart/messages";
import { type Observer, planRun, Run } from "@orecart/pipeline";
import { loadPart, type OpenedPuzzle, puzzleFiles } from "@orecart/puzzles";
import { type Input, Listing, nameOf } from "@orecart/sources";
import { GradebookFiller, wantsGradebook } from "../gradebook/filler.ts";
import type { JudgeRunOptions } from "../options.ts";
import { pageFile } from "../reports/heading.ts";
import { readDownloads } from "./downloads.ts";
import { feedbackFiles, feedbackWriter } from "./feedback.ts";
import { judgeJob } from "./job.ts";
import { openSuite } from "./read-suite.ts";
import { COLUMNS } from "./row.ts";
import { chooseRuntime } from "./runtime.ts";
import type { JudgeSetup } from "./setup.ts";

/** The run behind the function `judge` and the commands. With `isOnePerson`, no class is looked for. */
export async function startJudge(
  opened: OpenedPuzzle,
  inputs: readonly Input[],
  options: JudgeRunOptions,
  { isOnePerson = false } = {},
) {
  const { puzzle } = opened;
  const { feedback, report, layout, due } = options;
  const paths = inputs.map(nameOf);
  const filler = openGradebook(options);
  const feedbackPlan = feedbackFiles(feedback);
  const plan = planRun(COLUMNS, options, {
    inputs: inputs.filter((input) => typeof input === "string"),
    reads: [...puzzleFiles(opened), { flag: "--suite", path: options.suite }, ...(filler?.reads ?? [])],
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
  const runtime = await chooseRuntime(options);
  const { native } = runtime;
  const packages = options.packages === undefined ? undefined : packagesFolder(options.packages);
  const { suite, warnings } = await openSuite(puzzle, options, runtime.name === "native");
  if (points && suite.groups.every(({ weight }) => weight === 0))
    throw new RunError(
      "bad-option",
      "--points has nothing to share out: every group of the suite has the weight 0",
    );
  const grading = await loadPart(puzzle.grading);

  const { entry } = puzzle;
  const downloads = await readDownloads(listing, options);
  const found = isOnePerson
    ? undefined
    : findLearners(downloads, { layout, entry, isOnRoster: filler && rosterOf(filler.book) });
  const sought = { entry, clues: grading?.clues, native: native !== undefined };
  const submissions = submissionsOf(found?.learners ?? downloads.map(soleLearner), sought, due);
  const setup: JudgeSetup = {
    puzzle,
    grading,
    suite,
    warnings: native?.confinement === "none" ? [UNPROTECTED, ...warnings] : warnings,
    runtime,
    packages,
    points,
    due,
    found,
    submissions,
    identical: identicalAmong(submissions),
  };

  const observers: Observer[] = filler ? [filler] : [];
  if (report !== undefined)
    observers.push(await (await import("./report.ts")).judgeReport(report, paths, setup, options));
  if (feedback !== undefined)
    observers.push(feedbackWriter(feedback, setup, { plan, listing, book: filler?.book }));
  const run = new Run(
    judgeJob(opened, setup, options),
    { plan, listing, items: [submissions], observers },
    options,
  );
  return { run, setup, filler };
}

function openGradebook(options: JudgeRunOptions): GradebookFiller | undefined {
  if (!wantsGradebook(options)) return undefined;
  if (!options.shard) return new GradebookFiller(options);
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

const UNPROTECTED =
  "solutions ran with no sandbox (--no-sandbox), and could reach this machine's files and network";
