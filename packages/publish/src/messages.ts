/**
 * What the parts of a page tell each other. The page draws, one worker judges, and the solver's code runs in others:
 *
 *     page ── judge's worker ── solver's worker, inside a sandboxed frame
 */
import type { Answer, Markup, Rows } from "@orecart/core/puzzle";
import type { Checking, Question, Suite } from "@orecart/grading";
import type { Call, Fault } from "@orecart/sandbox";

/** A sample or a named test. `answer` holds all that a replay needs, and is unset if the page has no replay. */
export type Test = Question & { title: string; answer?: Answer };

export type Setup = {
  entry: string;
  checking: Omit<Checking, "accepts">;
  /** Set if the puzzle's `accepts` would decide, but is not in the page. */
  hasOtherAnswers: boolean;
  tests: Test[];
  /** Unset in a page that gives nothing away. `builtIn` names the puzzle, unless it is a user's own. */
  revealed?: { suite: Suite; builtIn?: string; options: Record<string, unknown> };
  /** The type stripper's WebAssembly, compressed and in base64. */
  stripper: string;
};

export type PageData = {
  name: string;
  noun: string;
  stub: string;
  setup: Setup;
  scripts: Record<"judge" | "frame" | "solver", string>;
};

/** An input with its picture. */
export type Illustration = { rows: Rows; answer?: Answer; picture?: Markup };

/** What came of one input. An `unchecked` answer is not known to be right or wrong. */
export type Outcome = {
  status: "passed" | "failed" | "unchecked";
  rows: Rows;
  expected?: number | string;
  got?: string;
  remark?: string;
  fault?: Fault;
  output: string;
};

export type ToJudge = { setup: Setup } | { code: string; input?: string };

/** JavaScript that declares the function `entry` to its host. Only a module may import or export. */
export type Script = { code: string; isModule: boolean; entry: string };

export type ToSolver = { script: Script; room: number } | { call: Call } | { close: true };

/** `places` are in the script, from the innermost call outwards. */
export type Thrown = { message: string; isSyntax: boolean; places: [line: number, column: number][] };

export type Reply = { returned?: { value?: unknown; shown: string }; isOffered?: boolean; thrown?: Thrown };

export type FromSolver = { isReady: true } | { printed: string } | Reply;
