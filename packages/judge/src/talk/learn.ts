/**
 * Learns how a solution talks: tries ways of giving it the samples, until each answer has been found in one place
 * on all of them. The search is bounded by counts of runs and of work, so it always ends alike.
 */
import type { Grading, Mistake, Puzzle } from "@orecart/core/puzzle";
import { LINE_ENDS } from "../forms/arguments.ts";
import { INPUT_PATH, isLimit } from "../runtime/runtime.ts";
import { mistakenValues, type Question } from "../suite/question.ts";
import { cut } from "./cut.ts";
import { type Fit, fitsOf, type Target } from "./fit.ts";
import type { Reply, Speaker } from "./speaker.ts";
import { hintedAnswer, type Way } from "./way.ts";
import { type Entry, entriesOf, functionWays, scriptWays } from "./ways.ts";

const MOST_RUNS = 600;
/** In limits on one case: all the work, that of the runs that never ended, and a run's after one of those. */
const MOST_WORK = 5;
const MOST_LOST_WORK = 1.6;
const WARY_WORK = 1 / 8;
const ATTEMPT_OUTPUT = 20_000;

export type Knowledge = { puzzle: Puzzle; grading: Grading; mistakes: readonly Mistake[] };

/** A way's reply to the first sample, with only the ends of its output. */
export type Attempt = Entry & { way: Way; reply: Omit<Reply, "said"> };

/** `fits` has a hole for each answer that was not found. */
export type Lesson = { fits: (Fit | undefined)[]; attempts: Attempt[]; wasCutShort: boolean };

export async function learn(
  speaker: Speaker,
  samples: readonly Question[],
  knowledge: Knowledge,
): Promise<Lesson> {
  const { puzzle, grading } = knowledge;
  const { program, runtime, examples } = speaker;
  const targets = targetsOf(samples, knowledge);
  const found: Fit[][] = targets.map(() => []);
  const attempts: Attempt[] = [];
  const gists = new Set<string>();
  const spent = { runs: 0, work: 0, lostWork: 0 };
  const isSpent = () =>
    spent.runs >= MOST_RUNS || spent.work >= MOST_WORK || spent.lostWork >= MOST_LOST_WORK;
  const isSettled = (answer: number) => found[answer].some(({ isPerfect }) => isPerfect);
  const isOver = () => isSpent() || found.every((_, answer) => isSettled(answer));

  async function ask(way: Way, { rows }: Question): Promise<Reply> {
    const reply = await speaker.ask(way, rows, spent.lostWork > 0 ? WARY_WORK : 1);
    spent.runs++;
    spent[isLimit(reply.fault) ? "lostWork" : "work"] += reply.work;
    return reply;
  }

  async function attempt(way: Way, isHelper: boolean): Promise<Reply> {
    const reply = await ask(way, samples[0]);
    const { said, ...rest } = reply;
    const output = cut(reply.output, ATTEMPT_OUTPUT);
    attempts.push({ entry: way.entry, isHelper, way, reply: { ...rest, output } });
    const open = [...targets.keys()].filter((answer) => !isSettled(answer));
    const holds = ({ values: [value] }: Target) =>
      value !== undefined && Object.values(said).some((each) => each.placesOf(value).length > 0);
    const isNew =
      gists.size < gists.add(`${way.entry} ${way.call?.name} ${reply.returned?.shown} ${output}`).size;
    // One that is wrong on the first sample may be right on the others.
    const mayDoBetter =
      isNew && !reply.fault && /\d/.test(reply.output + JSON.stringify(reply.returned?.value));
    if (!mayDoBetter && !open.some((answer) => targets[answer].some(holds))) return reply;
    const replies = [reply];
    for (const sample of samples.slice(1)) replies.push(await ask(way, sample));
    const hint = hintedAnswer(way, program.files[way.entry].path);
    for (const answer of open) {
      found[answer].push(
        ...fitsOf(way, replies, targets[answer]).filter((fit) => fit.isRight || (hint ?? answer) === answer),
      );
    }
    return reply;
  }

  const entries = entriesOf(program, runtime, puzzle.entry, grading.clues);
  const plans = entries.map(({ entry, isHelper }) => ({
    entry,
    isHelper,
    ways: scriptWays(program, entry, targets.length, examples.length > 0),
    isOpened: false,
  }));
  // Each file gets a few turns before any gets many, since most files of a repository are not the solution.
  for (let turns = 1; plans.some(({ ways }) => ways.length > 0) && !isOver(); turns *= 4) {
    for (const plan of plans) {
      for (let turn = 0; turn < turns && plan.ways.length > 0 && !isOver(); turn++) {
        const way = plan.ways.shift() as Way;
        const { fault, hasRead, functions } = await attempt(way, plan.isHelper);
        const cannotRun = fault?.kind === "compile-error" || fault?.kind === "judge-error";
        if (!way.call && (cannotRun || hasRead === false)) {
          plan.ways = plan.ways.filter((other) => other.call || (!cannotRun && !isSameStart(way, other)));
        }
        if (plan.isOpened || (fault && plan.ways.length > 0)) continue;
        plan.isOpened = true;
        // What fails under a main guard may not when the file is only imported.
        const imported: Way = {
          ...way,
          ends: LINE_ENDS[0],
          args: [INPUT_PATH],
          call: { name: "", form: "nothing" },
        };
        const offered = fault && !isLimit(fault) ? (await ask(imported, samples[0])).functions : functions;
        plan.ways.push(...functionWays(plan.entry, offered, targets.length));
      }
    }
  }
  return { fits: choose(found), attempts, wasCutShort: isSpent() };
}

/** Line ends make no difference to a run that read nothing. */
function isSameStart(a: Way, b: Way): boolean {
  return String(a.args) === String(b.args) && a.replacesExamples === b.replacesExamples;
}

function targetsOf(samples: readonly Question[], { puzzle, mistakes }: Knowledge): Target[][] {
  const mistaken = mistakes.map((mistake) =>
    samples.map(({ rows }) => mistakenValues(puzzle, mistake, rows)),
  );
  return puzzle.answers.map((_, answer) => {
    const right = samples.map(({ expected }) => expected[answer]);
    const seen = new Set([String(right)]);
    // Answers that hardly vary would be found in any output.
    const wrong = mistaken
      .map((all) => all.map((values) => values[answer]))
      .filter((values) => new Set(values.filter((value) => value !== undefined)).size > 1)
      .filter((values) => seen.size < seen.add(String(values)).size);
    return [{ values: right, isRight: true }, ...wrong.map((values) => ({ values, isRight: false }))];
  });
}

/** The best fit for each answer. No value is taken for two of them. */
function choose(found: Fit[][]): (Fit | undefined)[] {
  const chosen: (Fit | undefined)[] = found.map(() => undefined);
  const all = found.flatMap((fits, answer) => fits.map((fit) => ({ fit, answer })));
  for (const { fit, answer } of all.sort((a, b) => b.fit.score - a.fit.score)) {
    const isTaken = (other?: Fit) => other && other.spot === fit.spot;
    if (!chosen[answer] && (fit.isPerfect || !chosen.some(isTaken))) chosen[answer] = fit;
  }
  return chosen;
}
