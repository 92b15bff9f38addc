/** What a program imports. The options are the command's flags in camel case, and `signal`. */
import type { JudgedPuzzle } from "@orecart/judge/open";
import { checkOptions, type GivenOptions } from "@orecart/messages/options";
import { RunError } from "@orecart/messages/run-error";
import { type JobRun, publicRow } from "@orecart/pipeline";
import { openedWith, openPuzzle, readOptions } from "@orecart/puzzles";
import { JUDGE_OPTIONS } from "./options/judge.ts";
import { requireFreeNames, SCORE_OPTIONS } from "./options/score.ts";
import type { Columns, Grade, ScoreRow } from "./rows.ts";
import { startScore } from "./score/start.ts";

export { RunError, type RunErrorCode } from "@orecart/messages/run-error";
export type { Grade, ScoreRow };

/** A path, or bytes that stand for a file of that name. */
export type Input = string | { name: string; bytes: Uint8Array };

export type JudgeOptions = GivenOptions<typeof JUDGE_OPTIONS> & BuiltInOptions;
export type ScoreOptions = GivenOptions<typeof SCORE_OPTIONS> & BuiltInOptions;

/** The built-in puzzles' own options. */
type BuiltInOptions = {
  strict?: boolean;
  strategy?: string;
  maxSteps?: number;
  spins?: number | bigint | string;
  bag?: string | { red: number; green: number; blue: number };
  minRun?: number;
  maxRun?: number;
};

/** A puzzle's file may have options of its own. */
type OwnOptions<Puzzle> = Puzzle extends keyof Columns ? unknown : Record<string, unknown>;

/** A row for each input, in order. A bad input is a row; a run that cannot be done throws a `RunError`. */
export function score<Puzzle extends string = "cart">(
  inputs: readonly Input[],
  options: ScoreOptions & { puzzle?: Puzzle } & OwnOptions<NoInfer<Puzzle>> = {} as never,
): AsyncIterable<ScoreRow<Puzzle>> {
  return publicRows(inputs, options.signal, async () => {
    const { options: checked, others } = checkOptions(SCORE_OPTIONS, options);
    const opened = await openPuzzle(checked.puzzle);
    requireFreeNames(opened.puzzle);
    return (await startScore(opened, inputs, checked, readOptions(opened.puzzle, others))).run;
  });
}

/** A grade for each learner, in order. A run that cannot be done throws a `RunError`. */
export async function* judge<Puzzle extends string = "cart">(
  inputs: readonly Input[],
  options: JudgeOptions & { puzzle?: Puzzle } & OwnOptions<NoInfer<Puzzle>> = {} as never,
): AsyncIterable<Grade> {
  let opened: JudgedPuzzle | undefined;
  try {
    yield* publicRows<Grade>(inputs, options.signal, async () => {
      const { options: checked, others } = checkOptions(JUDGE_OPTIONS, options);
      const { startJudge } = await import("./judge/start.ts");
      opened = await (await import("@orecart/judge/open")).openForJudging(checked.puzzle);
      return (await startJudge(openedWith(opened, readOptions(opened.puzzle, others)), inputs, checked)).run;
    });
  } finally {
    opened?.close?.();
  }
}

/** A run's rows one at a time. Nothing starts until the first is asked for. */
async function* publicRows<T>(
  inputs: readonly Input[],
  signal: AbortSignal | undefined,
  start: () => Promise<Pick<JobRun, "rows" | "columns">>,
): AsyncGenerator<T> {
  requireInputs(inputs);
  signal?.throwIfAborted();
  const run = await start();
  for await (const rows of run.rows()) {
    const { columns } = run;
    for (const row of rows) {
      signal?.throwIfAborted();
      yield publicRow(columns, row) as T;
    }
    signal?.throwIfAborted();
  }
}

function requireInputs(inputs: readonly Input[]): void {
  const expected = "expected a path or { name, bytes }, with the bytes in a Uint8Array";
  if (!Array.isArray(inputs))
    throw new RunError("bad-option", `the inputs are no array; in one, ${expected}`);
  const odd = inputs.findIndex(
    (input) =>
      typeof input !== "string" && !(typeof input?.name === "string" && input.bytes instanceof Uint8Array),
  );
  if (odd >= 0) throw new RunError("bad-option", `inputs[${odd}] cannot be read; ${expected}`);
}
