import type { Observation } from "@orecart/core/puzzle";
import { type Fault, isLimit } from "../runtime/runtime.ts";
import type { Question } from "../suite/question.ts";

/** One question put to a solution, and what came of it. */
export type Trial = Question & {
  /** For each answer, what was given, as shown, and whether it is right. One that was not asked for has neither. */
  got: (string | undefined)[];
  right: (boolean | undefined)[];
  fault?: Fault;
  /** Added to the message of a wrong answer. */
  remark?: string;
  output: string;
  work: number;
};

/** A solution whose way of talking is known. */
export type Examinee = {
  /** Whether the questions of one sitting share state. */
  hasMemory: boolean;
  sit(): Sitting;
};

export type Sitting = {
  /** `wanted` says which answers to ask for; by default all that it can give. */
  ask(question: Question, work: number, wanted?: readonly boolean[]): Promise<Trial>;
  close(): void | Promise<void>;
};

export function isRight({ fault, right }: Trial): boolean {
  return !fault && !right.includes(false);
}

export function kindOf({ fault }: Trial): Fault["kind"] | "wrong-answer" {
  return fault?.kind ?? "wrong-answer";
}

export function observe(trial: Trial): Observation {
  const { rows, got, fault } = trial;
  return { rows, got, isRight: isRight(trial), fault: fault && (isLimit(fault) ? "limit" : "error") };
}

/** Runs a solution again, afresh each time, and keeps count of the effort. */
export class Retrials {
  runs = 0;
  work = 0;

  constructor(readonly examinee: Examinee) {}

  /** Asks `question` after those in `after`, with at most `work` for each. */
  async run(question: Question, work: number, after: readonly Question[] = []): Promise<Trial> {
    const sitting = this.examinee.sit();
    this.runs++;
    try {
      for (const earlier of after) {
        const trial = await sitting.ask(earlier, work);
        this.work += trial.work;
        if (isLimit(trial.fault)) return trial;
      }
      const trial = await sitting.ask(question, work);
      this.work += trial.work;
      return trial;
    } finally {
      await sitting.close();
    }
  }
}
