import type { Observation } from "@orecart/puzzles/cart/judging";
import { ENDLESS } from "@orecart/puzzles/cart/judging";
import type { Limits } from "../limits/index.ts";
import { type Compiled, Sandbox } from "../sandbox/index.ts";
import { isLimit, type Outcome } from "../sandbox/outcome.ts";

export type Question = { rows: readonly string[]; expected: number };

/** One call of a solution, and what came of it. */
export type Trial = Question & { outcome: Outcome; output: string };

export function ask(sandbox: Sandbox, { rows, expected }: Question, work?: number): Trial {
  return { rows, expected, outcome: sandbox.call(rows, work), output: sandbox.output };
}

export function isRight({ outcome, expected }: Trial): boolean {
  return outcome.kind === "returned" && outcome.value === expected;
}

export function observe(trial: Trial): Observation {
  const { rows, outcome } = trial;
  const got = outcome.kind === "returned" ? outcome.shown : isLimit(outcome) ? ENDLESS : outcome.kind;
  return { rows, got, isRight: isRight(trial) };
}

/** Runs a solution again in fresh sandboxes, and keeps count of the effort. */
export class Retrials {
  runs = 0;
  work = 0;

  constructor(
    private readonly compiled: Compiled,
    readonly limits: Limits,
  ) {}

  /** Asks `question` after the floors in `after`, with at most `work` for each call. */
  async run(question: Question, work: number, after: readonly Question[] = []): Promise<Trial> {
    const sandbox = await Sandbox.create(this.limits);
    try {
      // The solution loaded before, and the sandbox is deterministic.
      const fault = sandbox.load(this.compiled);
      if (fault) throw new Error(`the solution loaded once but not twice: ${fault.message}`);
      for (const earlier of after) {
        const trial = ask(sandbox, earlier, work);
        if (!sandbox.isUsable) return trial;
      }
      return ask(sandbox, question, work);
    } finally {
      this.runs++;
      this.work += sandbox.work;
      sandbox.dispose();
    }
  }
}
