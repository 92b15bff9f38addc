/** The fourth stage of judging: is it right? Every verdict is decided here. */

import type { Puzzle } from "@orecart/core/puzzle";
import { behaviourOf, caseResultsOf, type Grade, gradeTrials, ungraded } from "@orecart/grading";
import { listed } from "@orecart/messages";
import { loadPart } from "@orecart/puzzles";
import type { Runtime } from "@orecart/sandbox";
import { type Candidate, type Candidates, ImportResolver } from "@orecart/sandbox/program";
import { describeChannel } from "../protocol/channel.ts";
import { bestOf, combinedResult, isAccepted } from "./best-result.ts";
import { missingLibrary } from "./missing-library.ts";
import { type Context, type GradeOptions, type Result, resultsOf } from "./results.ts";
import { revealsSecret } from "./secrets.ts";

/** `candidate` is the index of the one that the result is from. */
type CandidateResult = Result & { candidate: number };

/** Judges each candidate until one is accepted, and gives the best grade. It never throws. */
export async function gradeSubmission(
  { candidates, obstacles, absence = "found no code" }: Candidates & { absence?: string },
  options: GradeOptions & { puzzle: Puzzle },
): Promise<Grade> {
  const { puzzle, suite } = options;
  const hindrances = listed(obstacles.map(({ message }) => message));
  if (candidates.length === 0) {
    if (obstacles.length === 0) return ungraded("no-submission", absence, suite);
    return ungraded(
      obstacles.every(({ isBinary }) => isBinary) ? "compile-error" : "judge-error",
      hindrances,
      suite,
    );
  }

  const open: Context["open"] = [];
  try {
    const [grading = {}, mistakes = []] = await Promise.all([
      loadPart(puzzle.grading),
      loadPart(puzzle.mistakes),
    ]);
    // What a compiler says can be shown to anyone, since it has seen no case.
    const fromCompiler = new Set<string>();
    const runtime: Runtime = {
      async prepare(...request) {
        const prepared = await options.runtime.prepare(...request);
        if ("kind" in prepared) fromCompiler.add(prepared.message);
        return prepared;
      },
    };
    const context = { ...options, runtime, grading, mistakes, open };
    const results = await tryCandidates(candidates, context);
    const best = bestOf(results, suite);
    if (!isAccepted(best)) {
      // An accepted solution shows that its toolchain works. No other is graded until a right program has shown it.
      for (const result of results) {
        const fault = await options.runtime.findOwnFault?.(
          candidates[result.candidate].files[result.entries[0]],
        );
        if (fault)
          return {
            ...ungraded("judge-error", fault.message, suite),
            cause: fault.cause,
            ...judgedIn(result),
          };
      }
      const unjudged = results.find(ourFault);
      if (unjudged)
        return {
          ...ungraded("judge-error", ourFault(unjudged) as string, suite),
          cause: unjudged.lack?.cause,
          ...judgedIn(unjudged),
        };
      for (const result of options.form?.hasFixedLibraries ? [] : results) {
        const missing = missingLibrary(result);
        if (missing)
          return { ...ungraded("judge-error", missing.message, suite), at: missing.at, ...judgedIn(result) };
      }
      const name = candidates[best.candidate].names[best.entries[0]];
      const doubt = `${name} fails, but the solution may be in a file that was not judged: ${hindrances}`;
      if (obstacles.length > 0) return ungraded("judge-error", doubt, suite);
    }
    const { shown, ...grade } = await gradeOf(best, candidates[best.candidate], context);
    return {
      ...grade,
      ...judgedIn(best),
      isSecret: (!fromCompiler.has(grade.message) && revealsSecret(best, shown, suite)) || undefined,
      behaviour: behaviourOf(best.run?.trials, grade),
      cases: options.listsCases ? caseResultsOf(best.run?.trials ?? [], suite) : undefined,
    };
  } catch (error) {
    return ungraded("judge-error", `the judge failed: ${error}`, suite);
  } finally {
    for (const each of open) await each.dispose();
    await options.form?.dispose?.();
  }
}

async function tryCandidates(candidates: readonly Candidate[], context: Context): Promise<CandidateResult[]> {
  const all: CandidateResult[] = [];
  for (const [index, candidate] of candidates.entries()) {
    all.push(...(await tryCandidate(candidate, context)).map((result) => ({ ...result, candidate: index })));
    if (all.some(isAccepted)) return all;
  }
  return all;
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

/** Why a file could not be judged, if the cause lies with us. A helper's does not matter. */
function ourFault({ run, lack }: Result): string | undefined {
  if (lack?.verdict === "judge-error" && !lack.isInert) return lack.message;
  return run?.trials.find((trial) => trial?.fault?.kind === "judge-error")?.fault?.message;
}

const judgedIn = ({ candidate, entries }: CandidateResult) => ({ judged: { candidate, entries } });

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
