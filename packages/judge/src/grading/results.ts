/** Runs each file of a candidate on the suite. Nothing is explained yet, since only the best result will need that. */

import type { Problem } from "@orecart/puzzles/problem";
import { ImportResolver } from "../candidates/imports.ts";
import type { Candidate } from "../candidates/program.ts";
import type { Diagnosis } from "../grade.ts";
import { problemSolution } from "../problem/problem-solution.ts";
import { underRules } from "../problem/submission-rules.ts";
import type { Validators } from "../problem/validators.ts";
import { LINE_ENDS } from "../protocol/arguments.ts";
import type { Channel } from "../protocol/channel.ts";
import { type Learned, learn } from "../protocol/learn.ts";
import { seesLineEnds } from "../protocol/protocol.ts";
import { dataAmong, Runner } from "../protocol/runner.ts";
import type { Fault, Runtime } from "../runtimes/runtime.ts";
import type { Suite } from "../suite/suite.ts";
import { diagnose, type FileDiagnosis } from "./diagnose.ts";
import { exactSolution } from "./exact-solution.ts";
import { type FunctionSetting, functionSolution, load } from "./function-solution.ts";
import { learnedSolution } from "./learned-solution.ts";
import { runSuite, type Trials } from "./run-suite.ts";
import { isRight, type LoadedPuzzle, Retrials, type Solution } from "./trial.ts";

/** A case that failed is tried with other line ends for this share of the limit. */
const WORK_FOR_OTHER_ENDS = 1 / 8;

export type GradeOptions = {
  suite: Suite;
  runtime: Runtime;
  /** Where JavaScript that fails is given a second try. */
  secondEngine?: Runtime;
  /** Nothing is learned: each file is run on standard input, and all that it prints is its answers. */
  isExact?: boolean;
  /** Set if the puzzle is a problem package. */
  package?: { problem: Problem; validators: Validators };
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
  /** Set for a solution whose protocol was learned. */
  learned?: { runner: Runner; channels: Learned["channels"] };
};

/** Yields results one at a time, so that the caller can stop at the first that is accepted. */
export async function* resultsOf(candidate: Candidate, context: Context): AsyncGenerator<Result> {
  const { files, entries, definesEntry } = candidate;
  if (context.isExact) {
    for (const entry of entries) yield await exactResult(candidate, entry, context);
    return;
  }
  const defined = definesEntry ? await functionResult(candidate, entries[0], context) : undefined;
  if (defined) return yield defined;

  const longestAnswer = context.suite.cases.reduce(
    (most, { expected }) => Math.max(most, expected.join().length),
    0,
  );
  const runner = new Runner(candidate, context.runtime, longestAnswer);
  context.open.push(runner);
  const resolver = new ImportResolver(files);
  /** A script that states every answer speaks for the files that it imports. */
  const spokenFor = new Set<Candidate["files"][number]>();
  for (const entry of entries) {
    if (spokenFor.has(files[entry])) continue;
    const learned = await learn(runner, entry, context.suite.samples, context);
    const result = await learnedResult(candidate, entry, runner, learned, context);
    yield { ...result, probes: learned.probes };
    const retried = await withOtherLineEnds(result, context);
    if (retried) yield retried;
    if (learned.channels.every((channel) => channel && !channel.protocol.call) && variesWithInput(result))
      for (const file of resolver.reachedFrom(files[entry])) spokenFor.add(file);
  }
}

async function exactResult(candidate: Candidate, entry: number, context: Context): Promise<Result> {
  const solution = await prepareExact(candidate, entry, context);
  if ("kind" in solution) {
    const { kind, message, at } = solution;
    return { entries: [entry], lack: { verdict: kind, message, at } };
  }
  return {
    entries: [entry],
    run: { solution, trials: await runSuite(solution, context.suite, context.limitEndsGroup) },
  };
}

export async function prepareExact(
  candidate: Candidate,
  entry: number,
  context: Context,
): Promise<Solution | Fault> {
  const given = context.package
    ? underRules(candidate, entry, context.package.problem)
    : { program: candidate, entry };
  if ("kind" in given) return given;
  const prepared = await context.runtime.prepare(given.program, given.entry);
  if ("kind" in prepared) return prepared;
  context.open.push(prepared);
  const paths = given.program.files.map(({ path }) => path);
  // A learner's own copy of an input must not stand in for ours.
  if (!context.package) return exactSolution(prepared, dataAmong(paths), context);
  return problemSolution(prepared, paths, { ...context.package, output: context.output });
}

function variesWithInput({ run }: Result): boolean {
  return new Set(run?.trials.flatMap((trial) => trial?.got.join() ?? [])).size > 1;
}

export function functionSetting(program: Candidate, { puzzle, suite, output }: Context): FunctionSetting {
  return { puzzle, name: puzzle.entry as string, program, sample: suite.samples[0].rows, output };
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
  const notLoaded = ({ kind, message, at }: Fault, printed?: string): Result => {
    const when =
      kind === "compile-error" || kind === "judge-error" ? "" : `, before ${name} was called by the judge`;
    const lack: Diagnosis = { verdict: kind, message: message + when, at, output: printed };
    return { entries: [entry], lack };
  };
  const prepared = await runtime.prepare(candidate, entry, name);
  if ("kind" in prepared) return notLoaded(prepared);
  context.open.push(prepared);
  const session = await load(prepared, setting);
  const { started, functions } = session;
  if (started.fault || !functions.some((offered) => offered.name === name)) {
    await session.close();
    return started.fault && notLoaded(started.fault, started.output);
  }
  const solution = functionSolution(prepared, setting, session);
  return { entries: [entry], run: { solution, trials: await runSuite(solution, suite, limitEndsGroup) } };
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
  const asFunction = puzzle.entry && hasDefault ? await functionResult(candidate, entry, context) : undefined;
  return asFunction ?? { entries: [entry], lack };
}

export async function runChannels(
  runner: Runner,
  channels: Learned["channels"],
  context: Context,
): Promise<Result> {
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
