/** Runs each file of a candidate on the suite. Nothing is explained yet, since only the best result will need that. */

import type { Diagnosis, Suite } from "@orecart/grading";
import {
  type FunctionSetting,
  functionSolution,
  isRight,
  isStructured,
  type LoadedPuzzle,
  loadFunction,
  Retrials,
  runSuite,
  type Solution,
  type Trial,
  type Trials,
} from "@orecart/grading";
import type { Fault, Runtime } from "@orecart/sandbox";
import type { Candidate } from "@orecart/sandbox/program";
import { ImportResolver, readsInput } from "@orecart/sandbox/program";
import { LINE_ENDS } from "../protocol/arguments.ts";
import type { Channel } from "../protocol/channel.ts";
import { diagnose, type FileDiagnosis } from "../protocol/diagnose.ts";
import { type Learned, learn } from "../protocol/learn.ts";
import { seesLineEnds } from "../protocol/protocol.ts";
import { answerSizesOf, Runner } from "../protocol/runner.ts";
import { learnedSolution } from "./learned-solution.ts";
import type { Prepare, StatedForm } from "./stated-form.ts";

/** A case that failed is tried with other line ends for this share of the limit. */
const WORK_FOR_OTHER_ENDS = 1 / 8;

/** How a function's result is shown if it is nothing, and if it is a collection. */
const NO_VALUE = /^(?:undefined|null|None)$/;
const COLLECTION = /^[[({]/;

export type GradeOptions = {
  suite: Suite;
  runtime: Runtime;
  /** Without one, it is learned how each file takes its input and gives its answers. */
  form?: StatedForm;
  /** Whether a grade lists the result of every case. */
  listsCases?: boolean;
  /** The characters of a solution's output that a grade keeps. */
  output: number;
  /** A limit ends only its own group of cases, unless it is hit on the very first case. */
  limitEndsGroup?: boolean;
};

/** `open` collects what must be disposed of once the best result has been explained. */
export type Context = GradeOptions & LoadedPuzzle & { open: { dispose(): void | Promise<void> }[] };

/** What came of one file, or of several that each give some of the answers. */
export type Result = {
  /** The indexes of the files that were run. */
  entries: number[];
  /** Unset if no answer could be had at all. */
  run?: { solution: Solution; trials: Trials };
  /** Why some answer could not be had. */
  lack?: FileDiagnosis;
  /** What was tried in order to learn its protocol. */
  probes?: Learned["probes"];
  /** Set if it prints several values, any of which could be its answer. */
  isUnclear?: boolean;
  /** Set if the puzzle's function was called: how many parameters it has. */
  arity?: number;
  /** Set for a solution whose protocol was learned. */
  learned?: { runner: Runner; channels: Learned["channels"] };
};

/** `candidate` is the index of the one that the result is from. */
export type CandidateResult = Result & { candidate: number };

/** Yields results one at a time, so that the caller can stop at the first that is accepted. */
export async function* resultsOf(candidate: Candidate, context: Context): AsyncGenerator<Result> {
  const { files, entries, definesEntry } = candidate;
  if (context.form) {
    for (const entry of entries) yield await statedResult(context.form, candidate, entry, context);
    return;
  }
  const defined = definesEntry ? await functionResult(candidate, entries[0], context) : undefined;
  if (defined) yield defined;
  const resolver = new ImportResolver(files);
  // The script around a function that fails may use another, or give it the input in another form.
  const hasReturned = defined !== undefined && statesAnswer(defined);
  const isSettled = hasReturned
    ? !resolver.reachedFrom(files[entries[0]]).some(readsInput)
    : defined?.lack?.verdict === "compile-error" || defined?.lack?.verdict === "judge-error";
  if (isSettled) return;
  const mayCall =
    defined && ((name: string) => !hasReturned && isNameOf(context.puzzle.entry as string, name));

  const runner = new Runner(candidate, context.runtime, answerSizesOf(context.suite));
  context.open.push(runner);
  /** A script that states every answer speaks for the files that it imports. */
  const spokenFor = new Set<Candidate["files"][number]>();
  for (const entry of entries) {
    if (spokenFor.has(files[entry])) continue;
    const learned = await learn(runner, entry, context.suite.samples, context, mayCall);
    const found = { probes: learned.probes, isUnclear: learned.isUnclear };
    const result = await learnedResult(candidate, entry, runner, learned, context);
    yield { ...result, ...found };
    const retried = await withOtherLineEnds(result, context);
    if (retried) yield { ...retried, ...found };
    if (learned.channels.every((channel) => channel && !channel.protocol.call) && statesAnswer(result))
      for (const file of resolver.reachedFrom(files[entry])) spokenFor.add(file);
  }
}

/** Prepares programs in `runtime`, and keeps each one until the submission's grade is known. */
export function keptOpen(runtime: Runtime, { open }: Context): Prepare {
  return async (...request) => {
    const prepared = await runtime.prepare(...request);
    if (!("kind" in prepared)) open.push(prepared);
    return prepared;
  };
}

async function statedResult(
  form: StatedForm,
  candidate: Candidate,
  entry: number,
  context: Context,
): Promise<Result> {
  const solution = await form.solutionOf(candidate, entry, keptOpen(context.runtime, context));
  if ("kind" in solution) {
    const { kind, ...rest } = solution;
    return { entries: [entry], lack: { verdict: kind, ...rest } };
  }
  return {
    entries: [entry],
    run: { solution, trials: await runSuite(solution, context.suite, context.limitEndsGroup) },
  };
}

/** Whether it was seen to answer our input: the puzzle's function returned a value, or what it states varies. */
export function statesAnswer({ run, learned }: Result): boolean {
  const given = run?.trials.flatMap((trial) => (trial ? [trial.got] : [])) ?? [];
  const isValue = (shown: string | undefined, { expected }: Trial) =>
    shown !== undefined && !NO_VALUE.test(shown) && (expected.some(isStructured) || !COLLECTION.test(shown));
  if (!learned)
    return run?.trials.some((trial) => trial?.got.some((shown) => isValue(shown, trial))) ?? false;
  return learned.channels.some(
    (channel, answer) => channel?.varies || new Set(given.flatMap((got) => got[answer] ?? [])).size > 1,
  );
}

/** Whether `name` is the puzzle's function, in any case and in any class or object. */
export function isNameOf(entry: string, name: string): boolean {
  const letters = (text: string) => text.replace(/^.*[.#]|_/g, "").toLowerCase();
  return letters(name) === letters(entry);
}

function functionSetting({ files }: Candidate, { puzzle, suite, output }: Context): FunctionSetting {
  return {
    puzzle,
    name: puzzle.entry as string,
    own: files.map(({ path }) => path),
    sample: suite.samples[0].rows,
    output,
  };
}

/** Undefined if the file turns out to offer no such function. */
async function functionResult(
  candidate: Candidate,
  entry: number,
  context: Context,
): Promise<Result | undefined> {
  const { suite, runtime, limitEndsGroup } = context;
  const setting = functionSetting(candidate, context);
  const { name } = setting;
  const notLoaded = ({ kind, message, at, cause }: Fault, printed?: string): Result => {
    const when =
      kind === "compile-error" || kind === "judge-error" ? "" : `, before ${name} was called by the judge`;
    const lack: Diagnosis = { verdict: kind, message: message + when, at, cause, output: printed };
    return { entries: [entry], lack };
  };
  const prepared = await keptOpen(runtime, context)(candidate, entry, name);
  if ("kind" in prepared) return notLoaded(prepared);
  const session = await loadFunction(prepared, setting);
  const { started, functions } = session;
  const offered = functions.find((each) => each.name === name);
  if (started.fault || !offered) {
    await session.close();
    return started.fault && notLoaded(started.fault, started.output);
  }
  const solution = functionSolution(prepared, setting, session);
  const trials = await runSuite(solution, suite, limitEndsGroup);
  return { entries: [entry], run: { solution, trials }, arity: offered.arity };
}

async function learnedResult(
  candidate: Candidate,
  entry: number,
  runner: Runner,
  learned: Learned,
  context: Context,
): Promise<Result> {
  const { puzzle, suite, output } = context;
  const { channels, probes } = learned;
  const circumstances = { puzzle, file: candidate.files[entry], sample: suite.samples[0], output };
  const lack = channels.every(Boolean) ? undefined : diagnose(learned, circumstances);
  if (channels.some(Boolean)) return { ...(await runChannels(runner, channels, context)), lack };

  // A default export stands for the puzzle's function, however wrong it is, unless it is another file's helper.
  const [{ response }] = probes;
  const resolver = new ImportResolver(candidate.files);
  const isHelper = candidate.entries.some((other) =>
    resolver.importedBy(candidate.files[other]).includes(candidate.files[entry]),
  );
  if (isHelper) return { entries: [entry], lack: { ...(lack as FileDiagnosis), isInert: true } };
  const hasDefault = response.functions.some(({ name }) => name === "default") && !response.hasRead;
  const asFunction =
    puzzle.entry && hasDefault && !candidate.definesEntry
      ? await functionResult(candidate, entry, context)
      : undefined;
  return asFunction ?? { entries: [entry], lack };
}

async function runChannels(runner: Runner, channels: Learned["channels"], context: Context): Promise<Result> {
  const solution = learnedSolution(runner, channels, context);
  const trials = await runSuite(solution, context.suite, context.limitEndsGroup);
  const entries = [...new Set(channels.flatMap((channel) => channel?.protocol.entry ?? []))];
  return { entries, run: { solution, trials }, learned: { runner, channels } };
}

/** A solution may get through the samples without the final newline that it needs. Its first failure shows that. */
async function withOtherLineEnds(
  { run, learned, lack }: Result,
  context: Context,
): Promise<Result | undefined> {
  const failed = run?.trials.find((trial) => trial && !isRight(trial));
  if (!failed || !learned?.channels.some((channel) => channel && seesLineEnds(channel.protocol)))
    return undefined;
  for (const ends of LINE_ENDS) {
    const protocols = new Map(
      learned.channels.map((channel) => [channel?.protocol, { ...channel?.protocol, ends }]),
    );
    if ([...protocols.keys()].every((protocol) => !protocol || protocol.ends === ends)) continue;
    const channels = learned.channels.map(
      (channel) => channel && ({ ...channel, protocol: protocols.get(channel.protocol) } as Channel),
    );
    const retrials = new Retrials(learnedSolution(learned.runner, channels, context));
    if (isRight(await retrials.run(failed, WORK_FOR_OTHER_ENDS)))
      return { ...(await runChannels(learned.runner, channels, context)), lack };
  }
  return undefined;
}
