/**
 * A warm harness is a shortcut, and the language's own launcher is the truth. So the case that decides a script's failing
 * verdict is run again under the launcher, and if it passes there, the launcher runs all of that script's cases.
 */
import { isRight, Retrials, type Solution } from "@orecart/grading";
import type { Fault, Prepared, Runtime } from "@orecart/sandbox";
import type { Candidate, Program } from "@orecart/sandbox/program";
import { scriptAmong } from "../protocol/diagnose.ts";
import { withoutMeasurements } from "../protocol/labels.ts";
import { Runner } from "../protocol/runner.ts";
import { learnedSolution } from "./learned-solution.ts";
import { type Context, keptOpen, type Result } from "./results.ts";

/** Keeps one submission's scripts as they were prepared, since each knows which files it was seen to read. */
export class Launchers {
  readonly #scripts = new Map<Program["files"][number], Prepared>();

  constructor(private readonly runtime: Runtime) {}

  readonly warm: Runtime["prepare"] = async (program, entry, declared) => {
    const prepared = await this.runtime.prepare(program, entry, declared);
    if (!("kind" in prepared) && prepared.plain) this.#scripts.set(program.files[entry], prepared);
    return prepared;
  };

  /** A launcher only runs a script, so a function is still called through the harness. */
  readonly plain: Runtime["prepare"] = async (program, entry, declared) => {
    const warm = declared ? undefined : this.#scripts.get(program.files[entry]);
    if (!warm?.plain) return this.runtime.prepare(program, entry, declared);
    const plain: Prepared | Fault = await warm.plain();
    if ("kind" in plain) return plain;
    return {
      start: (setup, work) => (setup.isMain ? plain : warm).start(setup, work),
      dispose: plain.dispose,
    };
  };

  /** Whether the launcher does better on the case that decides this result. */
  async doesBetter(result: Result, candidate: Candidate, context: Context): Promise<boolean> {
    const { run, learned, lack, probes, entries } = result;
    if (entries.length > 1 || result.arity !== undefined || !this.#scripts.has(candidate.files[entries[0]]))
      return false;
    const failed = run?.trials.find((trial) => trial && !isRight(trial));
    const passes = async (solution: Solution) =>
      failed !== undefined && isRight(await new Retrials(solution).run(failed, 1));
    const launcher = { prepare: this.plain };
    if (context.form) {
      const solution = await context.form.solutionOf(candidate, entries[0], keptOpen(launcher, context));
      return !("kind" in solution) && passes(solution);
    }

    const runner = new Runner(candidate, launcher, learned?.runner.answers);
    context.open.push(runner);
    if (learned && failed)
      return (
        learned.channels.some((channel) => channel && !channel.protocol.call) &&
        passes(learnedSolution(runner, learned.channels, context))
      );
    if (!lack || lack.isInert || lack.verdict === "compile-error" || !probes) return false;
    // Where an answer is missing there is no case to pass, so it is enough that the launcher shows something new.
    const { protocol, response, failedOn } = scriptAmong(probes);
    const { fault, output } = await runner.run(protocol, (failedOn ?? context.suite.samples[0]).rows, 1);
    const hasFailed = failedOn !== undefined || response.fault !== undefined;
    return !fault && (hasFailed || withoutMeasurements(output) !== withoutMeasurements(response.output));
  }
}
