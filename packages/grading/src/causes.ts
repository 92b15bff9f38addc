/** Why a submission gets no points, and is left for the teacher to look at. */
import type { FaultCause } from "@orecart/sandbox";

export type Cause =
  | FaultCause
  | "does-not-compile"
  | "no-input"
  | "question"
  | "no-answer"
  | "unclear-answer"
  | "fails-first"
  | "not-code"
  | "over-budget";

export const CAUSES: Record<Cause, string> = {
  "does-not-compile": "it does not compile here",
  "no-input": "it never reads an input",
  question: "it asks a question that we could not answer",
  "no-answer": "we found no answer that depends on our input",
  "unclear-answer": "we cannot tell which value is its answer",
  "fails-first": "it stops before it states an answer",
  "not-code": "it is a document or a link",
  "over-budget": "it takes too long to judge",
  "no-toolchain": "we cannot run its language",
  "not-in-quickjs": "it needs Node, and we have only QuickJS",
  "slow-in-quickjs": "it is too slow for QuickJS, and may not be for Node",
};

/** Why a grade has no points, in words that are the same for all of one cause. It is undefined if it has points. */
export function reasonToLook({ verdict, cause }: { verdict: string; cause?: Cause }): string | undefined {
  if (verdict === "judge-error") return cause ? CAUSES[cause] : "we could not judge it";
  return cause === "does-not-compile" ? CAUSES[cause] : undefined;
}
