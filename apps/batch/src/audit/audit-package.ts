/** Checks that each of a package's own submissions gets the verdict that its folder promises. */
import { shareOf } from "@orecart/grading";
import type { Problem } from "@orecart/judge/problem";
import {
  type Example,
  examplesOf,
  examplesToTime,
  SECONDS_FOR_TIMING,
  timeLimitFrom,
} from "@orecart/judge/problem";
import { counted, grouped, RunError } from "@orecart/messages";
import type { OpenedPuzzle } from "@orecart/puzzles";
import type { GradedRow } from "../judge/row.ts";
import type { JudgeSetup } from "../judge/setup.ts";
import { judgeAll } from "../judge/start.ts";
import type { JudgeRunOptions } from "../options/judge.ts";
import type { Audit, Finding } from "./finding.ts";

export async function auditPackage(
  opened: OpenedPuzzle,
  problem: Problem,
  options: Partial<JudgeRunOptions>,
): Promise<Audit> {
  const examples = examplesOf(problem);
  if (examples.length === 0)
    throw new RunError("no-input", `found no solution under ${problem.path}/submissions`);
  const findings = new Map<Example, Finding>();

  async function judge(some: Example[], maxSeconds: number): Promise<GradedRow[]> {
    if (some.length === 0) return [];
    // With points, a limit ends only its own group of cases, as it does in a problem with scores.
    const settings = {
      ...options,
      maxSeconds,
      cases: true as const,
      points: problem.isScoring && !problem.pointsObstacle ? 100 : undefined,
    };
    const { rows, setup } = await judgeAll(opened, [], settings, {
      learners: some.map(({ learner }) => learner),
    });
    for (const [at, example] of some.entries()) findings.set(example, findingOf(example, rows[at], setup));
    return rows;
  }

  const timed = examplesToTime(examples, problem);
  const seconds =
    options.maxSeconds ??
    problem.limits.seconds ??
    timeLimitFrom(await judge(timed, SECONDS_FOR_TIMING), timed, problem);
  await judge(
    examples.filter((example) => !findings.has(example)),
    seconds,
  );

  const all = examples.map((example) => findings.get(example) as Finding);
  const surprises = all.filter(({ isSurprise }) => isSurprise).length;
  const notRun = all.filter(({ verdict, isSurprise }) => isUngraded(verdict) && !isSurprise).length;
  const counts = [
    `${grouped(all.length - surprises - notRun)} as expected`,
    surprises > 0 && `${grouped(surprises)} not as expected`,
    notRun > 0 && `${grouped(notRun)} that cannot be run here`,
  ];
  const lines = [
    `package   ${problem.name}: ${counted(problem.cases.length, "case")}, ${counted(seconds, "second")} for each`,
    `solutions ${counts.filter(Boolean).join(", ")}`,
  ];
  return { findings: all, lines };
}

const isUngraded = (verdict: string) => verdict === "judge-error" || verdict === "no-submission";

function findingOf(example: Example, row: GradedRow, { suite }: JudgeSetup): Finding {
  const { verdict, message, cases = [], grade } = row;
  // Authors leave compiled programs among their sources, and those hold no code to judge.
  const wasRun = !isUngraded(verdict) || (grade.judged !== undefined && grade.cause !== "no-toolchain");
  const surprise = wasRun
    ? example.findSurprise({ verdict, cases, share: shareOf(suite, grade.marks) })
    : undefined;
  return {
    solution: example.learner.name,
    expected: example.expected,
    verdict,
    caught_by: cases.find((each) => each.verdict !== "accepted")?.id,
    message: [surprise && `not as expected: ${surprise}`, message].filter(Boolean).join("; ") || undefined,
    isSurprise: surprise !== undefined,
  };
}
