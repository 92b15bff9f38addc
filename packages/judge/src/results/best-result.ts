/** Of all that was tried for a learner, the result that gives the best grade. */

import type { Suite } from "@orecart/grading";
import { combinedTrial, isPassed, isRight, marksOf, shareOf, type Trial } from "@orecart/grading";
import type { Candidate } from "@orecart/sandbox/program";
import { answerOfFile } from "@orecart/sandbox/program";
import { learnedSolution } from "./learned-solution.ts";
import { type Context, type Result, statesAnswer } from "./results.ts";

export function isAccepted({ run, lack }: Result): boolean {
  return !lack && run !== undefined && run.trials.every(isPassed);
}

/** The first of the best. Points count most, then the cases passed, and then how far the file got. */
export function bestOf<T extends Result>(results: readonly T[], suite: Suite): T {
  return firstBest(results, (result) => {
    const { run, lack } = result;
    const marks = run && marksOf(run.trials, suite);
    return [
      Number(isAccepted(result)),
      shareOf(suite, marks),
      run?.trials.filter(isPassed).length ?? 0,
      countRight(marks?.join("")),
      Number(statesAnswer(result)),
      Number(!lack?.isInert),
      result.entries.length,
    ];
  });
}

/**
 * People often keep each part in a file of its own. This takes each answer from the file that does best on it.
 * It is undefined if one file does so for all of them.
 */
export function combinedResult(
  results: readonly Result[],
  { files }: Candidate,
  { suite, puzzle, output }: Context,
): Result | undefined {
  const givers = suite.answers.map((_, answer) => {
    const giving = results.filter(({ learned }) => learned?.channels[answer]);
    return giving.length === 0
      ? undefined
      : firstBest(giving, ({ run, entries: [entry] }) => {
          const marks = marksOf(run?.trials ?? [], suite)[answer];
          const isClean = run?.trials.every((trial) => trial && !trial.fault);
          return [
            shareOf(suite, [marks]),
            countRight(marks),
            Number(isClean),
            Number(answerOfFile(files[entry].path) === answer),
          ];
        });
  });
  // The file that is named after a missing answer tells best why it is missing.
  const missing = givers.indexOf(undefined);
  const meant = results.find(
    ({ entries: [entry], lack }) => lack && missing >= 0 && answerOfFile(files[entry].path) === missing,
  );
  const used = [...new Set(givers)].filter((giver) => giver !== undefined);
  const runner = used[0]?.learned?.runner;
  if (!runner || new Set([...used, meant ?? used[0]]).size < 2) return undefined;

  const channels = givers.map((giver, answer) => giver?.learned?.channels[answer]);
  const trials = suite.cases.map((question, index) => {
    const parts = used.flatMap((giver): Trial[] => {
      const trial = giver.run?.trials[index];
      return trial
        ? [
            {
              ...trial,
              right: trial.right.map((right, answer) => (givers[answer] === giver ? right : undefined)),
            },
          ]
        : [];
    });
    const trial = combinedTrial(question, parts);
    // A case that one of the files never reached is not passed, but neither is it a failure to explain.
    return parts.length === used.length || !isRight(trial) || trial.right.some(Boolean) ? trial : undefined;
  });
  const entries = [...new Set([...used, ...(meant ? [meant] : [])].flatMap((result) => result.entries))];
  const lack = missing < 0 ? undefined : (meant ?? used[0]).lack;
  return {
    entries,
    run: { solution: learnedSolution(runner, channels, { puzzle, output }), trials },
    learned: { runner, channels },
    lack,
  };
}

const countRight = (marks = "") => marks.replace(/[^1]/g, "").length;

/** Compares the lists of figures in order, as a dictionary does words. */
function firstBest<T>(items: readonly T[], figuresOf: (item: T) => number[]): T {
  const ranked = items.map((item) => ({ item, figures: figuresOf(item) }));
  ranked.sort((a, b) => b.figures.map((figure, at) => figure - a.figures[at]).find(Boolean) ?? 0);
  return ranked[0].item;
}
