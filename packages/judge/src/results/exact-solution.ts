/** A solution of which nothing is learned. The input is on standard input, and all that it prints is its answer. */
import { createHash } from "node:crypto";
import type { Puzzle } from "@orecart/core/puzzle";
import type { Question, Value } from "@orecart/grading";
import {
  checkAnswers,
  isStructured,
  joined,
  LONGEST_ANSWER,
  type Solution,
  type Trial,
  tokensOf,
} from "@orecart/grading";
import { shortened, valueText } from "@orecart/messages";
import type { Prepared } from "@orecart/sandbox";
import { KEPT_OUTPUT, shortenedOutput } from "../protocol/runner.ts";

/** `own` are the learner's files, and `output` is how many characters of what a failed case printed are kept. */
export function exactSolution(
  prepared: Prepared,
  own: string[],
  { puzzle, output }: { puzzle: Puzzle; output: number },
): Solution {
  async function ask(question: Question, work: number): Promise<Trial> {
    const { rows, expected } = question;
    const room = KEPT_OUTPUT + 4 * String(joined(expected)).length;
    const setup = {
      input: `${rows.join("\n")}\n`,
      own,
      args: [],
      isMain: true,
      output: room,
      readsOutput: true,
    };
    const session = await prepared.start(setup, work);
    await session.close();
    const { output: printed, fault, seconds } = session.started;
    const given = fault ? expected.map(() => undefined) : answersIn(printed, expected, puzzle);
    return {
      rows,
      expected,
      got: given.map((each) => (each ? shortened(tokensOf(each).join(" "), LONGEST_ANSWER) : undefined)),
      right: checkAnswers(puzzle, question, given),
      fault,
      output: shortenedOutput(printed, output),
      work: session.started.work,
      seconds,
      signature: createHash("sha256").update(tokensOf(printed).join(" ")).digest("base64"),
    };
  }
  return { keepsState: false, begin: () => ({ ask, close() {} }) };
}

/**
 * Each answer takes as many tokens as the right one has, and the last takes all that are left. If right answers may
 * differ in length, a line for each answer says where they part.
 */
function answersIn(printed: string, expected: Value[], { accepts }: Puzzle): string[] {
  const lines = printed.trim().split(/\s*\n/);
  if (expected.length === 1) return [printed.trim()];
  if ((accepts || expected.some(isStructured)) && lines.length === expected.length) return lines;
  const tokens = tokensOf(printed);
  return expected.map((value, at) =>
    tokens.splice(0, at < expected.length - 1 ? tokensOf(valueText(value)).length : Infinity).join(" "),
  );
}
