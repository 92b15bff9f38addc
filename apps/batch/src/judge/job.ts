import type { Limits, Suite } from "@orecart/judge";
import { type SortedClass, sortDownloads } from "@orecart/judge/class";
import { RunError } from "@orecart/messages";
import type { Job } from "@orecart/pipeline";
import { sha256 } from "@orecart/pipeline";
import type { JudgeSettled } from "../options/judge.ts";
import { readDownloads } from "./downloads.ts";
import { COLUMNS, type GradedRow, rowOf, ungraded } from "./row.ts";
import { type Submission, submissionsOf } from "./submissions.ts";

export type JudgeWork = { suite: Suite; limits: Limits };

/** What a run learns besides its rows. `twins` counts the submissions that took the grade of an identical one. */
export type Findings = { suite: Suite; sorted?: SortedClass; twins: number };

export function judgeJob(paths: string[], findings: Findings, options: JudgeSettled): Job<Submission> {
  const { layout, maxWork, maxMemory, maxOutput, maxSeconds, maxSourceSize } = options;
  const { suite } = findings;
  const limits = { work: maxWork, memory: maxMemory, output: maxOutput, seconds: maxSeconds };
  return {
    name: "judge",
    columns: COLUMNS,
    answers: ["verdict"],
    settings: { suite: suite.id, layout, maxWork, maxMemory, maxOutput, maxSeconds, maxSourceSize },
    workerData: { suite, limits } satisfies JudgeWork,
    worker: new URL("./judge.worker.js", import.meta.url),
    async *items(entries) {
      const sorted = sortDownloads(await readDownloads(paths, entries, maxSourceSize), layout);
      if ("misfit" in sorted) {
        throw new RunError(
          "bad-option",
          `found no names in ${sorted.misfit} that fit --layout ${layout}; leave it out to have the layout detected`,
        );
      }
      findings.sorted = sorted;
      yield submissionsOf(sorted.learners);
    },
    weigh: ({ program = [] }) => program.reduce((sum, { text }) => sum + text.length, 0),
    fingerprint: ({ program }) => JSON.stringify(program ?? null),
    lost: (submission, cause) =>
      rowOf(submission, ungraded("judge-error", `its worker died twice: ${cause}`, suite)),
    fails: (row) => row.verdict === "judge-error",
    twins: {
      key: ({ program }) => program && sha256().update(JSON.stringify(program)).digest("hex"),
      adopt(submission, row) {
        findings.twins++;
        return rowOf(submission, (row as GradedRow).grade);
      },
    },
  };
}
