import type { Grading, Puzzle } from "@orecart/core/puzzle";
import { DEFAULT_LIMITS, type Limits, type Suite } from "@orecart/judge";
import { type SortedClass, soleLearner, sortDownloads, type Task } from "@orecart/judge/class";
import type { NativeOptions } from "@orecart/judge/native";
import { isCodeName, looksLikeSolution, programKey } from "@orecart/judge/program";
import { RunError } from "@orecart/messages";
import type { Job } from "@orecart/pipeline";
import { sha256 } from "@orecart/pipeline";
import type { OpenedPuzzle, PuzzleSource } from "@orecart/puzzles";
import { LEARNER_CLAIMS } from "../gradebook/claims.ts";
import type { GradebookFiller } from "../gradebook/filler.ts";
import type { JudgeSettled } from "../options/judge.ts";
import { readDownloads } from "./downloads.ts";
import { columnsOf, type GradedRow, rowOf, ungraded } from "./row.ts";
import { type Submission, submissionsOf, twinsAmong } from "./submissions.ts";

export type JudgeWork = {
  source: PuzzleSource;
  suite: Suite;
  limits: Limits;
  points?: number;
  /** The real path of a node_modules folder. */
  packages?: string;
  native?: NativeOptions;
};

/** What a run learns besides its rows. `twins` are the learners who sent one source, for each such source. */
export type Findings = {
  puzzle: Puzzle;
  grading?: Grading;
  suite: Suite;
  warnings: string[];
  native?: NativeOptions;
  sorted?: SortedClass;
  points?: number;
  due?: string;
  filler?: GradebookFiller;
  twins: Submission[][];
};

export type JudgePlan = {
  opened: OpenedPuzzle;
  paths: string[];
  packages?: string;
  isOnePerson: boolean;
};

export function judgeJob(plan: JudgePlan, findings: Findings, options: JudgeSettled): Job<Submission> {
  const { layout, maxWork, maxOutput, maxSourceSize } = options;
  const { maxMemory = DEFAULT_LIMITS.memory, maxSeconds = DEFAULT_LIMITS.seconds } = options;
  const { opened, paths, packages, isOnePerson } = plan;
  const { suite, points, due, native } = findings;
  const { entry } = opened.puzzle;
  const sought = { entry, native: native !== undefined };
  const limits = { work: maxWork, memory: maxMemory, output: maxOutput, seconds: maxSeconds };
  const task: Task = {
    entry,
    isCode: isCodeName,
    isSolution: ({ label, text = "" }) => looksLikeSolution({ path: label, text }, entry),
  };
  return {
    name: "judge",
    columns: columnsOf(findings, due),
    answers: ["verdict"],
    claims: LEARNER_CLAIMS,
    settings: {
      // Stored runs of the cart name no puzzle.
      puzzle: opened.identity === "cart" ? undefined : opened.identity,
      suite: points ? `${suite.id}, grouped as ${groupingOf(suite)}` : suite.id,
      points,
      due,
      layout,
      maxWork,
      maxMemory,
      maxOutput,
      maxSeconds,
      maxSourceSize,
      packages: options.packages,
      ...(native && {
        runtime: "native",
        sandbox: native.confinement !== "none",
        maxMemory: native.limits.memory,
        maxSeconds: native.limits.seconds,
      }),
    },
    workerData: { source: opened.source, suite, limits, packages, points, native } satisfies JudgeWork,
    worker: new URL("./judge.worker.js", import.meta.url),
    async *items(entries) {
      const downloads = await readDownloads(paths, entries, maxSourceSize);
      if (isOnePerson) return yield submissionsOf(downloads.map(soleLearner), sought);
      const sorted = sortDownloads(downloads, layout, task);
      if ("misfit" in sorted) {
        throw new RunError(
          "bad-option",
          `found no names in ${sorted.misfit} that fit --layout ${layout}; leave it out to have the layout detected`,
        );
      }
      findings.sorted = sorted;
      const submissions = submissionsOf(sorted.learners, sought, due);
      findings.twins = twinsAmong(submissions);
      yield submissions;
    },
    weigh: ({ program }) => program?.files.reduce((sum, { text }) => sum + text.length, 0) ?? 0,
    fingerprint: ({ fingerprint }) => fingerprint,
    lost: (submission, cause) =>
      rowOf(submission, ungraded("judge-error", `its worker died twice: ${cause}`, suite), findings),
    fails: (row) => row.verdict === "judge-error",
    twins: {
      // The row of one with an unopened file may not hold its program's grade.
      key: ({ program, unread }) =>
        program && !unread ? sha256().update(programKey(program)).digest("hex") : undefined,
      adopt: (submission, row) => rowOf(submission, (row as GradedRow).grade, findings),
    },
  };
}

/** A suite's id says nothing of its groups. */
function groupingOf({ groups, cases }: Suite): string {
  const grouping = JSON.stringify([groups, cases.map(({ group }) => group)]);
  return sha256().update(grouping).digest("hex").slice(0, 8);
}
