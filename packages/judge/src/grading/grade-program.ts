import { counted } from "@orecart/messages";
import type { Grade } from "../grade.ts";
import type { Limits } from "../limits/index.ts";
import type { Program } from "../program/index.ts";
import { BackstopError, withBackstop } from "../sandbox/backstop.ts";
import { type Compiled, compile, Sandbox } from "../sandbox/index.ts";
import type { Fault } from "../sandbox/outcome.ts";
import type { Suite } from "../suite/floors.ts";
import { type Explanation, explain } from "./explain.ts";
import { ask, isRight, Retrials, type Trial } from "./trial.ts";

type Findings = Omit<Grade, "total" | "suite" | "failed"> & { failed?: number[] };
type Attempt = {
  compiled: Compiled;
  trials: Trial[];
  loading?: Findings;
  hitBackstop?: boolean;
  wasCounting?: boolean;
};

/**
 * A call that the wall clock stopped with this share of its work counted is not stuck in a built-in: the machine
 * is slow or busy. Its retry gets time enough for the count to decide.
 */
const COUNTING_SHARE = 1 / 5;
const PATIENCE = 10;

/** Runs a solution on every floor and explains its first failure. It never throws. */
export async function gradeProgram(program: Program, suite: Suite, limits: Limits): Promise<Grade> {
  const findings = await examine(program, suite, limits).catch(
    (error): Findings => ({ verdict: "judge-error", passed: 0, message: `the judge failed: ${error}` }),
  );
  return { failed: [], ...findings, total: suite.floors.length, suite: suite.id };
}

async function examine(program: Program, suite: Suite, limits: Limits): Promise<Findings> {
  let attempt = await runSuite(program, suite, limits);
  // The wall clock, unlike the count of work, may have been the machine's fault.
  if (attempt.hitBackstop) {
    const seconds = limits.seconds * (attempt.wasCounting ? PATIENCE : 1);
    attempt = await runSuite(program, suite, { ...limits, seconds });
  }
  const { compiled, trials, loading, hitBackstop } = attempt;
  if (loading) return loading;

  const passed = trials.filter(isRight).length;
  const failed = trials.flatMap((trial, index) => (isRight(trial) ? [] : index));
  const [first] = failed;
  if (first === undefined) return { verdict: "accepted", passed, message: "" };
  const unexplained = { trial: trials[first] };
  if (hitBackstop && first === trials.length - 1) return { ...describe(unexplained, passed), failed };
  const explanation = await explain(trials, first, new Retrials(compiled, limits)).catch((error) => {
    if (error instanceof BackstopError) return unexplained;
    throw error;
  });
  return { ...describe(explanation, passed), failed };
}

/** All floors share one runtime, as the puzzle's checks do. A limit ends the run, since each would cost as much. */
async function runSuite(program: Program, { floors }: Suite, limits: Limits): Promise<Attempt> {
  const attempt: Attempt = { compiled: [], trials: [] };
  const sandbox = await Sandbox.create(limits);
  const failLoading = ({ kind, message, at }: Fault) => {
    const when = kind === "compile-error" ? "" : ", before oreRun was called by the judge";
    attempt.loading = { verdict: kind, passed: 0, message: message + when, at, output: sandbox.output };
    return attempt;
  };
  let isLoaded = false;
  try {
    const compiled = withBackstop(limits.seconds, () => compile(program));
    if (!Array.isArray(compiled)) return failLoading(compiled);
    attempt.compiled = compiled;
    const fault = sandbox.load(compiled);
    if (fault) return failLoading(fault);
    isLoaded = true;
    for (const floor of floors) if (sandbox.isUsable) attempt.trials.push(ask(sandbox, floor));
    return attempt;
  } catch (error) {
    if (!(error instanceof BackstopError)) throw error;
    attempt.hitBackstop = true;
    attempt.wasCounting = sandbox.lastWork >= limits.work * COUNTING_SHARE;
    const message = `still running after ${counted(limits.seconds, "second")}, on a second try (--max-seconds)`;
    const outcome: Fault = { kind: "time-limit", message };
    if (!isLoaded) return failLoading(outcome);
    attempt.trials.push({ ...floors[attempt.trials.length], outcome, output: sandbox.output });
    return attempt;
  } finally {
    sandbox.dispose();
  }
}

function describe({ trial, after, mistake }: Explanation, passed: number): Findings {
  const { rows, expected, outcome, output } = trial;
  const failure = { rows, expected, after: after?.map((question) => question.rows) };
  const earlier = after?.length === 1 ? `a call with ${JSON.stringify(after[0].rows)}` : "earlier calls";
  const when = after ? `; it passes this floor alone, but not after ${earlier}` : "";
  const shared = { passed, mistake, output };
  if (outcome.kind !== "returned") {
    return { ...shared, verdict: outcome.kind, message: outcome.message + when, at: outcome.at, failure };
  }
  const type = outcome.value === undefined ? ", which is not a number" : "";
  const message = `expected ${expected} but got ${outcome.shown}${type}${when}`;
  return { ...shared, verdict: "wrong-answer", message, failure: { ...failure, got: outcome.shown } };
}
