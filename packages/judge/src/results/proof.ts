/**
 * Points are lost only on proof. There will always be one more way to read an input or state an answer, so a solution
 * that fails is given a grade only if we have seen that we reached it. Otherwise it is left for the teacher to look at.
 */
import { CAUSES, type Diagnosis, type Grade, ungraded } from "@orecart/grading";
import { listed } from "@orecart/messages";
import type { Fault } from "@orecart/sandbox";
import { type Candidates, ImportResolver, type SourceFile } from "@orecart/sandbox/program";
import { doubtOfReach } from "./reach.ts";
import { type CandidateResult, type Context, isNameOf, statesAnswer } from "./results.ts";

/** All that was tried for one learner. */
type Attempts = Candidates & { best: CandidateResult; results: readonly CandidateResult[] };

/**
 * Every failing grade passes through here. It comes back as it is if it is proven. Otherwise it gives way to one
 * without points, and `result` is the one that raised the doubt.
 */
export async function provenGrade(
  grade: Grade,
  attempts: Attempts,
  context: Context,
): Promise<{ grade: Grade; result: CandidateResult }> {
  const { best, results, candidates, documents = [] } = attempts;
  const isStub = new Set(best.run?.trials.flatMap((trial) => trial?.got.join() ?? [])).size < 2;
  const obstacles = [...attempts.obstacles, ...(isStub ? documents : [])];
  const withheld = (doubt: Diagnosis, result: CandidateResult) => ({
    grade: { ...ungraded(doubt.verdict, "", context.suite), ...doubt },
    result,
  });
  const fileOf = ({ candidate, entries }: CandidateResult) => candidates[candidate].files[entries[0]];
  const bestFirst = [best, ...results.filter((result) => result !== best)];

  // An accepted solution shows that its toolchain works. No other is graded until a right program has shown it.
  for (const result of bestFirst) {
    const fault = await context.runtime.findOwnFault?.(fileOf(result));
    if (fault) return withheld(diagnosisOf(fault), result);
  }
  for (const result of bestFirst) {
    const doubt = doubtOfTools(result, grade, context);
    if (doubt) return withheld(doubt, result);
  }
  if (obstacles.length > 0) {
    const name = candidates[best.candidate].names[best.entries[0]];
    const others = listed(obstacles.map(({ message }) => message));
    const message = `${name} fails, but the solution may be in a file that was not judged: ${others}`;
    return withheld({ verdict: "judge-error", cause: obstacles[0].cause, message }, best);
  }
  if (context.form) return { grade, result: best };

  // If each part has its own file, the files are checked one by one. A part that another file gives is not missing.
  const isPartOfBest = ({ candidate, entries, learned }: CandidateResult) =>
    best.entries.length > 1 && candidate === best.candidate && learned && best.entries.includes(entries[0]);
  for (const result of bestFirst.filter(({ entries }) => entries.length === 1)) {
    const sameFile = results.filter((other) => fileOf(other).path === fileOf(result).path);
    const isBest = result === best || isPartOfBest(result);
    const seen = isBest ? { ...result, lack: best.lack } : result;
    const doubt = await doubtOfReach(seen, sameFile, candidates[result.candidate], context.output);
    if (doubt && (isBest || couldDoBetter(result, doubt, attempts, context.puzzle.entry)))
      return withheld(doubt, result);
  }
  const skipped = doubtOfSkippedAnswer(best, context);
  if (skipped) return withheld(skipped, best);
  return { grade, result: best };
}

function diagnosisOf({ kind, message, at, cause }: Fault): Diagnosis {
  return { verdict: kind, message, at, cause };
}

/** Set if our own tools may be why a file fails, whatever form was stated. A helper's failure does not matter. */
function doubtOfTools(
  { run, lack }: CandidateResult,
  { mistake }: Grade,
  { form }: Context,
): Diagnosis | undefined {
  const failures = [
    ...(lack && !lack.isInert ? [lack] : []),
    ...(run?.trials ?? []).flatMap((trial) => (trial?.fault ? diagnosisOf(trial.fault) : [])),
  ];
  for (const { verdict, message, at, cause, output } of failures) {
    if (verdict === "judge-error") return { verdict, message, at, cause, output };
    // Our toolchain may be older than the learner's, or lack a library.
    if (verdict === "compile-error" && !form?.hasFixedToolchain)
      return { verdict, message, at, cause: "does-not-compile", output };
    if (cause === "slow-in-quickjs" && !mistake) {
      const advice = "judge it where bubblewrap works, or give --runtime wasm to hold it to this limit";
      return { verdict: "judge-error", cause, at, message: `${CAUSES[cause]}: ${message}; ${advice}` };
    }
  }
  return undefined;
}

/** People edit their first part into their second, or choose between them in the source. Neither makes the first wrong. */
function doubtOfSkippedAnswer(
  { learned, lack }: CandidateResult,
  { puzzle }: Context,
): Diagnosis | undefined {
  const channels = learned?.channels ?? [];
  const skipped = channels.findIndex((channel, answer) => !channel && channels.slice(answer).some(Boolean));
  if (skipped < 0 || lack?.verdict !== "wrong-answer") return undefined;
  const message = `it gives a later part and not ${puzzle.answers[skipped]}, which may be switched off: ${lack.message}`;
  return { verdict: "judge-error", cause: "no-answer", message, output: lack.output };
}

/** Whether a result that we did not reach could be the learner's real solution, in place of the best one. */
function couldDoBetter(
  result: CandidateResult,
  { cause }: Diagnosis,
  { best, candidates }: Attempts,
  entry = "",
): boolean {
  if (result.lack?.isInert || (cause === "no-input" && !best.lack)) return false;
  const [own, bests] = [result, best].map(({ candidate, entries }) => {
    const { files } = candidates[candidate];
    const resolver = new ImportResolver(files);
    return {
      path: files[entries[0]].path,
      reached: entries.flatMap((each) => resolver.reachedFrom(files[each])),
    };
  });
  const holds = (files: SourceFile[], path: string) => files.some((file) => file.path === path);
  // The puzzle's function speaks for the code that calls it, but not for a script that has left it behind.
  if (best.arity !== undefined && holds(own.reached, bests.path))
    return statesAnswer(best) && timesNamed(entry, own.reached) < 2;
  // Any other result speaks for its file, and for those that it imports.
  return !holds(bests.reached, own.path) || (best.entries.length > 1 && !result.run);
}

function timesNamed(entry: string, files: readonly SourceFile[]): number {
  return files.flatMap(({ text }) => text.match(/\w+/g) ?? []).filter((word) => isNameOf(entry, word)).length;
}
