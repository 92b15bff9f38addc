/** The fourth stage of judging: is it right? Every verdict is decided here, and no failing one stands without proof. */

import type { Puzzle } from "@orecart/core/puzzle";
import {
  behaviourOf,
  CAUSES,
  caseResultsOf,
  type Grade,
  gradeTrials,
  type Suite,
  ungraded,
} from "@orecart/grading";
import { listed } from "@orecart/messages";
import { loadPart } from "@orecart/puzzles";
import type { Runtime } from "@orecart/sandbox";
import { type Candidate, type Candidates, ImportResolver, type Obstacle } from "@orecart/sandbox/program";
import { describeChannel } from "../protocol/channel.ts";
import { bestOf, combinedResult, isAccepted } from "./best-result.ts";
import { OverBudget, withinBudget } from "./budget.ts";
import { Launchers } from "./launchers.ts";
import { provenGrade } from "./proof.ts";
import { type CandidateResult, type Context, type GradeOptions, type Result, resultsOf } from "./results.ts";
import { doubtIsSecret, revealsSecret } from "./secrets.ts";

/** Judges each candidate until one is accepted, and gives the best grade. It never throws. */
export async function gradeSubmission(
  { candidates, obstacles, documents, absence = "found no code" }: Candidates & { absence?: string },
  options: GradeOptions & { puzzle: Puzzle },
): Promise<Grade> {
  const { puzzle, suite } = options;
  if (candidates.length === 0) return gradeWithoutCode(obstacles, absence, suite);

  const open: Context["open"] = [];
  try {
    const [grading = {}, mistakes = []] = await Promise.all([
      loadPart(puzzle.grading),
      loadPart(puzzle.mistakes),
    ]);
    // What a compiler says can be shown to anyone, since it has seen no case.
    const fromCompiler = new Set<string>();
    // A problem package's own rules say how long a solution may take.
    const launchers = new Launchers(
      options.form?.hasFixedToolchain ? options.runtime : withinBudget(options.runtime, suite),
    );
    const runtime: Runtime = {
      ...options.runtime,
      async prepare(...request) {
        const prepared = await launchers.warm(...request);
        if ("kind" in prepared) fromCompiler.add(prepared.message);
        return prepared;
      },
    };
    const context = { ...options, runtime, grading, mistakes, open };
    const results = await tryCandidates(candidates, launchers, context);
    const best = bestOf(results, suite);
    const { shown, ...found } = await gradeOf(best, candidates[best.candidate], context);
    const { grade, result } = isAccepted(best)
      ? { grade: found, result: best }
      : await provenGrade(found, { best, results, candidates, obstacles, documents }, context);
    const stands = grade === found;
    const isSecret =
      !fromCompiler.has(grade.message) &&
      (stands ? revealsSecret(best, shown, suite) : doubtIsSecret(result, grade, suite));
    return {
      ...grade,
      judged: { candidate: result.candidate, entries: result.entries },
      isSecret: isSecret || undefined,
      behaviour: behaviourOf(best.run?.trials, grade),
      cases: options.listsCases && stands ? best.run && (await caseResultsOf(best.run, suite)) : undefined,
    };
  } catch (error) {
    if (error instanceof OverBudget)
      return {
        ...ungraded("judge-error", `${CAUSES["over-budget"]}: ${error.message}`, suite),
        cause: "over-budget",
      };
    return ungraded("judge-error", `the judge failed: ${error}`, suite);
  } finally {
    for (const each of open) await each.dispose();
    await options.form?.dispose?.();
  }
}

function gradeWithoutCode(obstacles: readonly Obstacle[], absence: string, suite: Suite): Grade {
  if (obstacles.length === 0) return ungraded("no-submission", absence, suite);
  const message = listed(obstacles.map((obstacle) => obstacle.message));
  if (obstacles.every(({ cause }) => cause === "does-not-compile"))
    return { ...ungraded("compile-error", message, suite), cause: "does-not-compile" };
  const cause = obstacles.find((obstacle) => obstacle.cause !== "does-not-compile")?.cause;
  return { ...ungraded("judge-error", message, suite), cause };
}

async function tryCandidates(
  candidates: readonly Candidate[],
  launchers: Launchers,
  context: Context,
): Promise<CandidateResult[]> {
  const byCandidate: Result[][] = [];
  const all = () =>
    byCandidate.flatMap((results, candidate) => results.map((result) => ({ ...result, candidate })));
  for (const candidate of candidates) {
    byCandidate.push(await tryCandidate(candidate, context));
    if (all().some(isAccepted)) return all();
  }
  const launched = { ...context, runtime: { ...context.runtime, prepare: launchers.plain } };
  for (const [index, candidate] of candidates.entries()) {
    let isMisjudged = false;
    for (const result of byCandidate[index])
      isMisjudged ||= await launchers.doesBetter(result, candidate, context);
    if (isMisjudged) byCandidate[index] = await tryCandidate(candidate, launched);
    if (all().some(isAccepted)) break;
  }
  return all();
}

async function tryCandidate(candidate: Candidate, context: Context): Promise<Result[]> {
  const own: Result[] = [];
  let combined: Result[] = [];
  for await (const result of resultsOf(candidate, context)) {
    own.push(result);
    combined = [combinedResult(own, candidate, context) ?? []].flat();
    if ([result, ...combined].some(isAccepted)) break;
  }
  return [...own, ...combined];
}

/** `shown` is the index of the case that the grade explains. */
async function gradeOf(
  { run, lack, learned, entries }: Result,
  { files }: Candidate,
  context: Context,
): Promise<Grade & { shown?: number }> {
  const { suite, puzzle } = context;
  const { isInert: _, ...missing } = lack ?? {};
  if (!run) return { ...ungraded("accepted", "", suite), ...missing };

  const resolver = new ImportResolver(files);
  const source = entries
    .flatMap((entry) => resolver.reachedFrom(files[entry]).map(({ text }) => text))
    .join("\n");
  const grade = {
    ...(await gradeTrials(run, suite, { ...context, source })),
    learned: learned?.channels.flatMap((channel) =>
      channel ? { file: channel.protocol.entry, text: describeChannel(channel) } : [],
    ),
  };
  if (grade.shown === undefined) return { ...grade, ...missing };
  const absent = puzzle.answers.filter((_, answer) => learned && !learned.channels[answer]).join(" or ");
  return { ...grade, message: grade.message + (absent && `; found no ${absent}`) };
}
