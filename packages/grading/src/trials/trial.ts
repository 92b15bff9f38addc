import type { Grading, Mistake, Observation, Puzzle } from "@orecart/core/puzzle";
import { type Fault, isLimit } from "@orecart/sandbox";
import type { Diagnosis } from "../grade.ts";
import type { Question } from "../suite/question.ts";

/** The most characters of an answer that a message shows. */
export const LONGEST_ANSWER = 200;

/** A puzzle with the parts of its definition that are loaded on demand. */
export type LoadedPuzzle = { puzzle: Puzzle; grading: Grading; mistakes: readonly Mistake[] };

/** `source` is the text of the solution's own files. */
export type Knowledge = LoadedPuzzle & { source: string };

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
  seconds?: number;
  /** Tells outputs apart whose `got` was cut short. */
  signature?: string;
};

/** A trial for each case of a suite, or undefined where the case was not run. */
export type Trials = (Trial | undefined)[];

/** A solution that is ready for questions, because it is known how to give it an input and read its answers. */
export type Solution = {
  /** Whether the questions of one series share state. */
  keepsState: boolean;
  begin(): Series;
  /** Says what went wrong, for a solution to which no new question can be put. `shown` is the index of the case. */
  diagnose?(trials: Trials): Diagnosis & { shown: number };
};

/** Questions that are asked one after another, starting from a fresh state. */
export type Series = {
  /** `wanted` says which answers to ask for; by default all that the solution can give. */
  ask(question: Question, work: number, wanted?: readonly boolean[]): Promise<Trial>;
  /** Asks the first of these for all its answers, and as many of the others as is quick. None follows a fault. */
  askSome?(questions: readonly Question[]): Promise<Trial[]>;
  close(): void | Promise<void>;
};

export function isRight({ fault, right }: Trial): boolean {
  return !fault && !right.includes(false);
}

export function kindOf({ fault }: Trial): Fault["kind"] | "wrong-answer" {
  return fault?.kind ?? "wrong-answer";
}

/** What a trial gave, with a space between two answers. */
export function shownAnswers({ got }: Trial): string {
  return got.map((each) => each ?? (got.length > 1 ? "?" : "nothing")).join(" ");
}

export function observe(trial: Trial): Observation {
  const { rows, got, fault } = trial;
  return { rows, got, isRight: isRight(trial), fault: fault && (isLimit(fault) ? "limit" : "error") };
}

/** One trial out of several on the same question, each of which gave some of the answers. */
export function combinedTrial({ rows, expected }: Question, parts: readonly Trial[]): Trial {
  const givers = expected.map((_, answer) => parts.find(({ right }) => right[answer] !== undefined));
  const faults = parts.flatMap(({ fault }) => fault ?? []);
  return {
    rows,
    expected,
    got: givers.map((part, answer) => part?.got[answer]),
    right: givers.map((part, answer) => part?.right[answer]),
    fault: faults.find(isLimit) ?? faults[0],
    output:
      (parts.every(isRight) ? parts : parts.filter((part) => !isRight(part))).find(({ output }) => output)
        ?.output ?? "",
    work: parts.reduce((sum, { work }) => sum + work, 0),
    seconds: parts.reduce((sum, { seconds = 0 }) => sum + seconds, 0),
  };
}

/** Runs a solution again, and keeps count of the effort. */
export class Retrials {
  runs = 0;
  work = 0;

  constructor(
    readonly solution: Solution,
    readonly mostRuns = Infinity,
  ) {}

  /** Asks within a series that is already under way. */
  async ask(series: Series, question: Question, work: number): Promise<Trial> {
    const trial = await series.ask(question, work);
    this.runs++;
    this.work += trial.work;
    return trial;
  }

  /** Starts afresh, and asks `question` after those in `after`, with at most `work` for each. */
  async run(question: Question, work: number, after: readonly Question[] = []): Promise<Trial> {
    const series = this.solution.begin();
    try {
      for (const earlier of after) {
        const trial = await series.ask(earlier, work);
        this.work += trial.work;
        if (isLimit(trial.fault)) return trial;
      }
      return await this.ask(series, question, work);
    } finally {
      await series.close();
    }
  }
}
