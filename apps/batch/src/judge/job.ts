import type { Grading, Puzzle } from "@orecart/core/puzzle";
import type { Limits, Suite } from "@orecart/judge";
import { type SortedClass, sortDownloads, type Task } from "@orecart/judge/class";
import { isCodeName, looksLikeSolution, programKey } from "@orecart/judge/program";
import { RunError } from "@orecart/messages";
import type { Job } from "@orecart/pipeline";
import { sha256 } from "@orecart/pipeline";
import type { OpenedPuzzle, PuzzleSource } from "@orecart/puzzles";
import type { JudgeSettled } from "../options/judge.ts";
import { readDownloads } from "./downloads.ts";
import { COLUMNS, type GradedRow, rowOf, ungraded } from "./row.ts";
import { type Submission, submissionsOf } from "./submissions.ts";

export type JudgeWork = {
  source: PuzzleSource;
  suite: Suite;
  limits: Limits;
  /** The real path of a node_modules folder. */
  packages?: string;
};

/** What a run learns besides its rows. `twins` counts the submissions that took the grade of an identical one. */
export type Findings = {
  puzzle: Puzzle;
  grading?: Grading;
  suite: Suite;
  warnings: string[];
  sorted?: SortedClass;
  twins: number;
};

export type JudgePlan = { opened: OpenedPuzzle; paths: string[]; packages?: string; native: boolean };

export function judgeJob(plan: JudgePlan, findings: Findings, options: JudgeSettled): Job<Submission> {
  const { layout, maxWork, maxMemory, maxOutput, maxSeconds, maxSourceSize } = options;
  const { opened, paths, packages, native } = plan;
  const { suite } = findings;
  const { entry } = opened.puzzle;
  const limits = { work: maxWork, memory: maxMemory, output: maxOutput, seconds: maxSeconds };
  const task: Task = {
    entry,
    isCode: isCodeName,
    isSolution: ({ label, text = "" }) => looksLikeSolution({ path: label, text }, entry),
  };
  return {
    name: "judge",
    columns: COLUMNS,
    answers: ["verdict"],
    settings: {
      // Stored runs of the cart name no puzzle.
      puzzle: opened.identity === "cart" ? undefined : opened.identity,
      suite: suite.id,
      layout,
      maxWork,
      maxMemory,
      maxOutput,
      maxSeconds,
      maxSourceSize,
      packages: options.packages,
    },
    workerData: { source: opened.source, suite, limits, packages } satisfies JudgeWork,
    worker: new URL("./judge.worker.js", import.meta.url),
    async *items(entries) {
      const sorted = sortDownloads(await readDownloads(paths, entries, maxSourceSize), layout, task);
      if ("misfit" in sorted) {
        throw new RunError(
          "bad-option",
          `found no names in ${sorted.misfit} that fit --layout ${layout}; leave it out to have the layout detected`,
        );
      }
      findings.sorted = sorted;
      yield submissionsOf(sorted.learners, { entry, native });
    },
    weigh: ({ program }) => program?.files.reduce((sum, { text }) => sum + text.length, 0) ?? 0,
    fingerprint: ({ fingerprint }) => fingerprint,
    lost: (submission, cause) =>
      rowOf(submission, ungraded("judge-error", `its worker died twice: ${cause}`, suite)),
    fails: (row) => row.verdict === "judge-error",
    twins: {
      key: ({ program }) => program && sha256().update(programKey(program)).digest("hex"),
      adopt(submission, row) {
        findings.twins++;
        return rowOf(submission, (row as GradedRow).grade);
      },
    },
  };
}
