import type { Suite } from "@orecart/judge";
import { sortDownloads } from "@orecart/judge/class";
import type { JudgeFlags } from "../commands/judge.ts";
import { sha256 } from "../pipeline/identity.ts";
import type { Job } from "../pipeline/job.ts";
import { RunError } from "../run-error.ts";
import { readDownloads } from "./downloads.ts";
import { COLUMNS, type GradedRow, rowOf, ungraded } from "./row.ts";
import { type Submission, submissionsOf } from "./submissions.ts";
import { JudgeSummary } from "./summary.ts";

export type JudgeSettings = Pick<
  JudgeFlags,
  "layout" | "maxWork" | "maxMemory" | "maxOutput" | "maxSeconds" | "maxSourceSize"
> & { suite: string };

/** The floors travel with each task, which costs nothing beside running them. */
export type JudgeTask = { submission: Submission; suite: Suite };

export function judgeJob(paths: string[], suite: Suite, flags: JudgeFlags): Job<Submission, JudgeSettings> {
  const { layout, maxWork, maxMemory, maxOutput, maxSeconds, maxSourceSize } = flags;
  const summary = new JudgeSummary(suite);
  return {
    name: "judge",
    columns: COLUMNS,
    answers: ["verdict"],
    settings: { suite: suite.id, layout, maxWork, maxMemory, maxOutput, maxSeconds, maxSourceSize },
    worker: new URL("./judge.worker.js", import.meta.url),
    async *items(entries) {
      const sorted = sortDownloads(await readDownloads(paths, entries, maxSourceSize), layout);
      if ("misfit" in sorted) {
        throw new RunError(
          `found no names in ${sorted.misfit} that fit --layout ${layout}; leave it out to have the layout detected`,
        );
      }
      summary.describeClass(sorted);
      yield submissionsOf(sorted.learners);
    },
    weigh: ({ program = [] }) => program.reduce((sum, { text }) => sum + text.length, 0),
    fingerprint: ({ program }) => JSON.stringify(program ?? null),
    pack: (submissions) => ({
      payload: submissions.map((submission): JudgeTask => ({ submission, suite })),
      transfer: [],
    }),
    lost: (submission, cause) =>
      rowOf(submission, ungraded("judge-error", `its worker died twice: ${cause}`, suite)),
    fails: (row) => row.verdict === "judge-error",
    summary,
    twins: {
      key: ({ program }) => program && sha256().update(JSON.stringify(program)).digest("hex"),
      adopt(submission, row) {
        summary.twins++;
        return rowOf(submission, (row as GradedRow).grade);
      },
    },
  };
}
