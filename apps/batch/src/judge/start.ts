import { join } from "node:path";
import { builtInSuite } from "@orecart/judge";
import { feedbackPage } from "@orecart/judge/feedback";
import { RunError } from "@orecart/messages";
import type { Observer } from "@orecart/pipeline";
import { makeFolder, Run, writeWhole } from "@orecart/pipeline";
import { type Input, nameOf } from "@orecart/sources";
import { JUDGE_OPTIONS } from "../options/judge.ts";
import { settle } from "../options/settle.ts";
import { type Findings, judgeJob } from "./job.ts";
import { readSuite } from "./read-suite.ts";
import type { GradedRow } from "./row.ts";

/** The run behind both the function `judge` and the command. */
export async function startJudge(inputs: readonly Input[], given: object) {
  const { options, others } = settle(JUDGE_OPTIONS, given);
  for (const name of Object.keys(others)) throw new RunError("bad-option", `judge has no option ${name}`);
  const paths = inputs.map(nameOf);
  const suite = options.suite === undefined ? builtInSuite() : await readSuite(options.suite, options);
  const { feedback, report } = options;
  const observers = feedback === undefined ? [] : [pageWriter(feedback)];
  if (report !== undefined) {
    observers.push(await (await import("./report.ts")).judgeReport(report, paths, suite, options));
  }
  if (feedback !== undefined) makeFolder(feedback);
  const findings: Findings = { suite, twins: 0 };
  const run = new Run(judgeJob(paths, findings, options), inputs, options, {
    eager: true,
    splitLines: false,
    markFolders: true,
    observers,
    outputs: [feedback ?? [], report ?? [], options.suite ?? []].flat(),
  });
  return { run, findings };
}

function pageWriter(folder: string): Observer {
  return {
    add(row) {
      const { learner, page, grade, verdict, message = "" } = row as GradedRow;
      writeWhole(join(folder, page), feedbackPage(learner, { ...grade, verdict, message }));
    },
  };
}
