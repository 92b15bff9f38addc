import { join } from "node:path";
import { feedbackPage } from "@orecart/judge/feedback";
import { RunError } from "@orecart/messages";
import type { Observer } from "@orecart/pipeline";
import { makeFolder, Run, writeWhole } from "@orecart/pipeline";
import { loadPart, type OpenedPuzzle } from "@orecart/puzzles";
import { type Input, nameOf } from "@orecart/sources";
import { JUDGE_OPTIONS } from "../options/judge.ts";
import { settle } from "../options/settle.ts";
import { type Findings, judgeJob } from "./job.ts";
import { packagesFolder } from "./packages.ts";
import { openSuite } from "./read-suite.ts";
import type { GradedRow } from "./row.ts";

/** The run behind both the function `judge` and the command. */
export async function startJudge(opened: OpenedPuzzle, inputs: readonly Input[], given: object) {
  const { options, others } = settle(JUDGE_OPTIONS, given);
  for (const name of Object.keys(others)) throw new RunError("bad-option", `judge has no option ${name}`);
  const paths = inputs.map(nameOf);
  const { puzzle } = opened;
  const native = false;
  const packages = options.packages === undefined ? undefined : packagesFolder(options.packages);
  const { suite, warnings } = await openSuite(puzzle, options, native);
  const findings: Findings = { puzzle, grading: await loadPart(puzzle.grading), suite, warnings, twins: 0 };
  const { feedback, report } = options;
  const observers = feedback === undefined ? [] : [pageWriter(feedback, findings)];
  if (report !== undefined) {
    observers.push(await (await import("./report.ts")).judgeReport(report, paths, findings, options));
  }
  if (feedback !== undefined) makeFolder(feedback);
  const run = new Run(judgeJob({ opened, paths, packages, native }, findings, options), inputs, options, {
    eager: true,
    splitLines: false,
    markFolders: true,
    observers,
    outputs: [feedback ?? [], report ?? [], options.suite ?? []].flat(),
  });
  return { run, findings };
}

function pageWriter(folder: string, { puzzle, grading }: Findings): Observer {
  return {
    add(row) {
      const { learner, page, paths, grade, verdict, message = "" } = row as GradedRow;
      writeWhole(
        join(folder, page),
        feedbackPage(learner, { ...grade, verdict, message }, { puzzle, grading, paths }),
      );
    },
  };
}
