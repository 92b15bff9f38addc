import { openPuzzle } from "@orecart/puzzles";
import type { Input, SharedOptions, Size } from "./options.ts";
import { publicRows } from "./rows.ts";

export type JudgeOptions = SharedOptions & {
  suite?: string;
  packages?: string;
  layout?: string;
  /** A folder, or a name that ends in `.zip`. */
  feedback?: string;
  points?: number;
  /** Such as "2026-09-04T23:59". */
  due?: string;
  gradebook?: string;
  gradebookOut?: string;
  column?: string;
  /** Replace the grades that the gradebook's cells hold, except for the excused and the locked. */
  overwrite?: boolean;
  /** `native` runs Python, Rust, C, C++ and Node as real processes, under bubblewrap. */
  runtime?: "wasm" | "native";
  /** False runs them unprotected, as `--no-sandbox` does. */
  sandbox?: boolean;
  maxWork?: number;
  maxMemory?: Size;
  maxOutput?: number;
  maxSeconds?: number;
  maxSourceSize?: Size;
};

/** A line of `judge --format jsonl`. */
export type Grade = {
  submission: string;
  learner: string;
  learner_id: string | null;
  verdict:
    | "accepted"
    | "wrong-answer"
    | "time-limit"
    | "memory-limit"
    | "runtime-error"
    | "compile-error"
    | "no-submission"
    | "judge-error";
  passed: number;
  total: number;
  mistake: string | null;
  counterexample: string[] | null;
  expected: number | string | null;
  got: number | string | null;
  suite: string;
  message: string | null;
  /** This comes with `points`, as does a key for each group of cases. A judge-error has none. */
  points?: number | null;
  /** This comes with `due`. */
  late?: "yes" | "no" | null;
  /** These two come with `expect`. */
  claimed?: string | null;
  match?: "yes" | "no" | "unlisted" | "missing";
};

/** A grade for each learner, in order. A run that cannot be done throws a `RunError`. */
export function judge(inputs: readonly Input[], options: JudgeOptions = {}): AsyncIterable<Grade> {
  return publicRows(inputs, options.signal, async () => {
    const { startJudge } = await import("../judge/start.ts");
    return (await startJudge(await openPuzzle(options.puzzle), inputs, options)).run;
  });
}
