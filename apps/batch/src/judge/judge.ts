import { join } from "node:path";
import { builtInSuite } from "@orecart/judge";
import { feedbackPage } from "@orecart/judge/feedback";
import type { JudgeFlags } from "../commands/judge.ts";
import { writeWhole } from "../output/destination.ts";
import type { Observer } from "../pipeline/job.ts";
import { runJob } from "../pipeline/run.ts";
import { judgeJob } from "./job.ts";
import { makeFolder } from "./make-folder.ts";
import { readSuite } from "./read-suite.ts";
import type { GradedRow } from "./row.ts";

/** Returns the exit code. */
export async function judge(paths: string[], flags: JudgeFlags): Promise<number> {
  const suite = flags.suite === undefined ? builtInSuite() : await readSuite(flags.suite, flags);
  const { feedback, report } = flags;
  const observers = feedback === undefined ? [] : [pageWriter(feedback)];
  if (report !== undefined) {
    observers.push((await import("../reports/judge-report.ts")).judgeReport(report, paths, suite, flags));
  }
  if (feedback !== undefined) makeFolder(feedback);
  return runJob(judgeJob(paths, suite, flags), paths, flags, {
    eager: true,
    splitLines: false,
    markFolders: true,
    observers,
    outputs: [feedback ?? [], report ?? [], flags.suite ?? []].flat(),
  });
}

function pageWriter(folder: string): Observer {
  return {
    add(row) {
      const { learner, page, grade, verdict, message = "" } = row as GradedRow;
      writeWhole(join(folder, page), feedbackPage(learner, { ...grade, verdict, message }));
    },
  };
}
