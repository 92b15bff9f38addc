/** Turns a solution's first failure into a small input and, where the answers allow, a named mistake. */
import type { NamedMistake } from "@orecart/core/puzzle";
import { shortened, valueText } from "@orecart/messages";
import { entryOf } from "@orecart/puzzles/parts";
import { isLimit, isStackOverflow } from "@orecart/sandbox";
import type { Diagnosis } from "../grade.ts";
import { joined, type Question } from "../suite/question.ts";
import { shrunkOnModel, smallerQuestions } from "../suite/shrink.ts";
import { findModel, nameMistake, nameOf } from "./name-mistake.ts";
import {
  isRight,
  type Knowledge,
  kindOf,
  LONGEST_ANSWER,
  Retrials,
  type Solution,
  shownAnswers,
  type Trial,
} from "./trial.ts";

/** The effort of explaining is bounded by counts, like everything else, so the input found is always the same. */
const MOST_RUNS = 250;
/** An input that was shrunk on a model is shrunk on the solution for only this many more. */
const RUNS_AFTER_MODEL = 8;
/** A model does not fit a suite of this many cases by chance, and so needs none of those. */
const LARGE_SUITE = 100;
/** All the runs together may use this share of the work that one case is allowed. */
const ALL_WORK = 1 / 5;
/** One run may use this share. */
const PROBE_WORK = 1 / 25;
/** A run that is expected never to end gets only this share. */
const ENDLESS_WORK = 1 / 100;
/** Confirming a shrunk input costs a whole limit again, which is not worth it for one of this many characters. */
const SMALL_ENOUGH = 20;
/** Listing the smaller neighbours of a full-size input would not be cheap. */
const TOO_LARGE = 2500;

/** `trial` is the failure to show, and `after` the questions that must come first if it passes alone. */
type Explanation = { trial: Trial; after?: Question[]; mistake?: NamedMistake };

/** `trials` are the suite's cases in the order run, and `failed` is the first failure among them. */
export async function explain(
  trials: Trial[],
  failed: Trial,
  solution: Solution,
  knowledge: Knowledge,
): Promise<Diagnosis> {
  return describe(await investigate(trials, failed, solution, knowledge), knowledge);
}

async function investigate(
  trials: Trial[],
  failed: Trial,
  solution: Solution,
  knowledge: Knowledge,
): Promise<Explanation> {
  const retrials = new Retrials(solution, MOST_RUNS);
  const modelled = failed.fault ? undefined : await explainByModel(trials, failed, retrials, knowledge);
  if (modelled) return modelled;
  // How deep a stack can go depends on what the engine has optimised, so an overflow may not come again by itself.
  const mayBeLeftOver = solution.keepsState && !isStackOverflow(failed.fault);
  const earlier = mayBeLeftOver ? trials.slice(0, trials.indexOf(failed)) : [];
  const hitLimit = isLimit(failed.fault);
  const alone = earlier.length === 0 ? failed : await retrials.run(failed, hitLimit ? ENDLESS_WORK : 1);
  retrials.work = 0;
  if (isRight(alone)) {
    return { ...(await findEarlierCall(failed, earlier, retrials)), mistake: leftoverState(knowledge) };
  }
  // A script that does not finish its first sample has shown enough, and has cost enough.
  if (hitLimit && !solution.keepsState && failed === trials[0]) return { trial: failed };
  const { smallest, probes } = hitLimit
    ? await shrinkLimit(failed, retrials, knowledge)
    : await shrink(alone, retrials, knowledge, PROBE_WORK, (trial) => failsAlike(trial, alone));
  return { trial: smallest, mistake: nameMistake([...trials, ...probes], smallest, knowledge) };
}

/** A model is far quicker to run than a solution. One run then confirms that the solution fails the input found. */
async function explainByModel(
  trials: Trial[],
  failed: Trial,
  retrials: Retrials,
  knowledge: Knowledge,
): Promise<Explanation | undefined> {
  const model = squaresIn(failed) > TOO_LARGE ? undefined : findModel(trials, failed, knowledge);
  if (!model) return undefined;
  const trial = await retrials.run(
    shrunkOnModel(knowledge.puzzle, knowledge.grading, failed, model.fails),
    1,
  );
  const isAlike = (each: Trial) => failsAlike(each, failed);
  if (isRight(trial) || !isAlike(trial)) return undefined;
  // A small suite may fit a model by chance. That shows on the smallest inputs, so a few of those are tried as well.
  const checks = new Retrials(retrials.solution, trials.length < LARGE_SUITE ? RUNS_AFTER_MODEL : 0);
  const { smallest, probes } = await shrink(trial, checks, knowledge, PROBE_WORK, isAlike);
  const agrees = findModel([trial, ...probes], smallest, { ...knowledge, mistakes: [model.mistake] });
  return agrees && { trial: smallest, mistake: nameOf(model.mistake) };
}

/** No model is needed for this one: the solution is run again on the case alone. */
function leftoverState({ puzzle }: Knowledge): NamedMistake {
  return {
    id: "leftover-state",
    name: "something is left over from an earlier call",
    advice: `Declare every variable that changes inside ${entryOf(puzzle)}, so that each call starts afresh.`,
  };
}

function failsAlike(trial: Trial, failed: Trial): boolean {
  return kindOf(trial) === kindOf(failed) && !trial.right[failed.right.indexOf(false)];
}

/** A script pays for its loading on every run, so it is allowed more. */
function hasEffortLeft({ runs, mostRuns, work, solution }: Retrials): boolean {
  return runs < mostRuns && work < (solution.keepsState ? ALL_WORK : 2 * ALL_WORK);
}

/** One earlier case that is enough to cause the failure, or else all of them. */
async function findEarlierCall(failed: Trial, earlier: Trial[], retrials: Retrials): Promise<Explanation> {
  if (!isLimit(failed.fault)) {
    for (const question of earlier.toReversed()) {
      if (!hasEffortLeft(retrials)) break;
      const trial = await retrials.run(failed, 1, [question]);
      if (kindOf(trial) === kindOf(failed) && !isRight(trial)) return { trial, after: [question] };
    }
  }
  return { trial: failed, after: earlier };
}

/**
 * A fresh start costs more than most runs, so the search shares one series. The input that it finds is then confirmed
 * alone and under the real limit, and is dropped if it passes there.
 */
async function shrink(
  failed: Trial,
  retrials: Retrials,
  { puzzle, grading }: Knowledge,
  work: number,
  isAlike: (trial: Trial) => boolean,
): Promise<{ smallest: Trial; probes: Trial[] }> {
  const probes: Trial[] = [];
  let smallest = failed;
  if (squaresIn(failed) > TOO_LARGE) return { smallest, probes };
  const search = smallerQuestions(puzzle, grading, failed.rows);
  const series = retrials.solution.begin();
  try {
    for (let next = search.next(); !next.done && hasEffortLeft(retrials); ) {
      const trial = await retrials.ask(series, next.value, work);
      const fails = !isRight(trial) && isAlike(trial);
      if (!isLimit(trial.fault)) probes.push(trial);
      if (fails) smallest = trial;
      next = search.next(fails);
    }
  } finally {
    await series.close();
  }
  if (smallest === failed) return { smallest, probes };
  const confirmed = await retrials.run(smallest, 1);
  const isConfirmed = !isRight(confirmed) && kindOf(confirmed) === kindOf(failed);
  return isConfirmed ? { smallest: confirmed, probes } : { smallest: failed, probes: [] };
}

/** Shrinks under a small limit, since most of the runs will reach it. */
async function shrinkLimit(failed: Trial, retrials: Retrials, knowledge: Knowledge) {
  if (squaresIn(failed) <= SMALL_ENOUGH) return { smallest: failed, probes: [] };
  return shrink(failed, retrials, knowledge, ENDLESS_WORK, ({ fault }) => isLimit(fault));
}

function squaresIn({ rows }: Question): number {
  return rows.join("").length;
}

function describe({ trial, after, mistake }: Explanation, { puzzle }: Knowledge): Diagnosis {
  const { rows, expected, got, right, fault, remark, output } = trial;
  const failure = { rows, expected: joined(expected), after: after?.map((question) => question.rows) };
  const earlier = after?.length === 1 ? `a call with ${JSON.stringify(after[0].rows)}` : "earlier calls";
  const when = after ? `; it passes this ${puzzle.noun ?? "input"} alone, but not after ${earlier}` : "";
  if (fault)
    return { verdict: fault.kind, message: fault.message + when, at: fault.at, mistake, output, failure };
  const wrong = puzzle.answers.flatMap((name, answer) => {
    const which = expected.length > 1 ? `${name}: ` : "";
    const wanted = shortened(valueText(expected[answer]), LONGEST_ANSWER);
    return right[answer] === false ? `${which}expected ${wanted} but got ${got[answer] ?? "nothing"}` : [];
  });
  const message = `${[...wrong, ...(remark ? [remark] : [])].join(", ")}${when}`;
  return {
    verdict: "wrong-answer",
    message,
    mistake,
    output,
    failure: { ...failure, got: shownAnswers(trial) },
  };
}
