/**
 * Node and QuickJS differ in small ways, and a learner's own engine may have been like either. So JavaScript that fails
 * on Node is tried on QuickJS too. Only what failed is tried at first, since nearly every such solution is just wrong.
 * A run that passed a limit is not tried again, because QuickJS is by far the slower.
 */
import { JAVASCRIPT, languageOf } from "../candidates/languages.ts";
import type { Candidate } from "../candidates/program.ts";
import { statementOf } from "../protocol/channel.ts";
import type { Probe } from "../protocol/learn.ts";
import { PlaceIndex } from "../protocol/places.ts";
import { type Response, Runner } from "../protocol/runner.ts";
import { isLimit } from "../runtimes/runtime.ts";
import { functionSolution } from "./function-solution.ts";
import { learnedSolution } from "./learned-solution.ts";
import { type Context, functionSetting, prepareExact, type Result } from "./results.ts";
import { isRight, Retrials, type Solution } from "./trial.ts";

/** The share of the limit for a second try. */
const WORK = 1 / 8;

/** Whether something that went wrong in `result` goes better on the runtime of `context`. */
export async function goesBetter(result: Result, candidate: Candidate, context: Context): Promise<boolean> {
  const { entries, run, lack, probes } = result;
  if (!entries.every((entry) => languageOf(candidate.files[entry].path) === JAVASCRIPT)) return false;
  const runner = new Runner(candidate, context.runtime, result.learned?.runner.longestAnswer);
  context.open.push(runner);
  if (lack && probes && (await answersBetter(probes, runner, context))) return true;
  // A function that could not be loaded costs little to load again, unless that never ends.
  if (!run) return !probes && lack?.verdict !== "time-limit";

  const failed = run.trials.find((trial) => trial && !isRight(trial));
  const solution = failed && !isLimit(failed.fault) && (await solutionOf(result, runner, candidate, context));
  if (!failed || !solution) return false;
  const trial = await new Retrials(solution).run(failed, WORK);
  return isRight(trial) || (failed.fault !== undefined && !trial.fault);
}

async function solutionOf(
  { learned, entries: [entry] }: Result,
  runner: Runner,
  candidate: Candidate,
  context: Context,
): Promise<Solution | undefined> {
  if (learned) return learnedSolution(runner, learned.channels, context);
  if (context.isExact) {
    const solution = await prepareExact(candidate, entry, context);
    return "kind" in solution ? undefined : solution;
  }
  const setting = functionSetting(candidate, context);
  const prepared = await context.runtime.prepare(candidate, entry, setting.name);
  if ("kind" in prepared) return undefined;
  context.open.push(prepared);
  return functionSolution(prepared, setting);
}

/** Whether some probe now gets past its fault, or shows more of the first sample's answers. */
async function answersBetter(probes: Probe[], runner: Runner, { suite }: Context): Promise<boolean> {
  const [{ rows, expected }] = suite.samples;
  const countShown = (response: Response) => {
    const index = new PlaceIndex(statementOf(response));
    return expected.filter((value) => index.placesOf(value).length > 0).length;
  };
  for (const { protocol, response } of probes) {
    if (isLimit(response.fault)) continue;
    const again = await runner.run(protocol, rows, WORK);
    if ((response.fault && !again.fault) || countShown(again) > countShown(response)) return true;
  }
  return false;
}
