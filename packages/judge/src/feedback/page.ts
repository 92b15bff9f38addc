import type { Grading, Puzzle, Rows } from "@orecart/core/puzzle";
import { counted } from "@orecart/messages";
import type { Failure, Grade, Verdict } from "../grade.ts";
import { block, inline } from "./markdown.ts";

/** `grading` is the puzzle's, loaded. `paths` are the learner's names for the files that a grade counts. */
export type FeedbackContext = {
  puzzle: Puzzle;
  grading?: Grading;
  paths?: readonly string[];
  /** Markdown that follows the verdict, such as the points. */
  extra?: readonly string[];
};

const MEANINGS: Record<Verdict, string> = {
  accepted: "Your solution gave the right answer every time.",
  "wrong-answer": "Your solution gave a wrong answer.",
  "time-limit": "Your solution did not finish, so not all the cases after that one were tried.",
  "memory-limit": "Your solution ran out of memory, so not all the cases after that one were tried.",
  "runtime-error": "Your solution threw an error.",
  "compile-error": "Your solution could not be loaded.",
  "no-submission": "No solution was found.",
  "judge-error": "Your solution could not be judged. This says nothing about whether it is right.",
};

/** What to try, where a verdict alone leaves a learner guessing. */
export const REMEDIES: Partial<Record<Verdict, string>> = {
  "time-limit":
    "Check that every loop ends on this input. If you search a list for what you have seen, keep a Set or a Map in its place. If the same states come round again, find the cycle instead of running through them all.",
  "memory-limit": "Check that every loop ends on this input, and that no list grows without end.",
};

/** One learner's page, in Markdown. */
export function feedbackPage(learner: string, grade: Grade, context: FeedbackContext): string {
  const { verdict, passed, total, suite, message, mistake, failure, output, learned = [] } = grade;
  const { paths = [] } = context;
  const remedy = REMEDIES[verdict];
  const habits = learned.map(({ file, text }) => `- ${inline(`${paths[file] ?? "Your file"} ${text}`)}`);
  const parts = [
    `# Feedback for ${inline(learner)}`,
    `**${verdict}**: ${passed} of ${counted(total, "case")} passed. ${MEANINGS[verdict]}`,
    ...(message ? [block(message)] : []),
    ...(context.extra ?? []),
    ...(mistake
      ? [
          "## The likely mistake",
          `Your answers match a known mistake: **${inline(mistake.name)}**.`,
          inline(mistake.advice),
        ]
      : []),
    ...(remedy ? ["## What to try", remedy] : []),
    ...(failure ? describeFailure(failure, grade, context) : []),
    ...(output ? ["## What your solution printed", block(output)] : []),
    ...(habits.length > 0 ? ["## How your solution was run", habits.join("\n")] : []),
    `Judged by Orecart on suite ${suite}.`,
  ];
  return `${parts.join("\n\n")}\n`;
}

function describeFailure(
  failure: Failure,
  { verdict, learned }: Grade,
  { puzzle, grading, paths = [] }: FeedbackContext,
): string[] {
  const { rows, expected, got, after = [] } = failure;
  const call = (input: Rows) => `${puzzle.entry}(${JSON.stringify(input)})`;
  const calls = [
    ...after.map((input) => `${call(input)};`),
    `console.log(${call(rows)}); // should print ${expected}`,
  ];
  const canCall = puzzle.entry && !learned && !/\.(?:py|rs|c|cpp|cc)$/.test(paths[0] ?? "");
  const names = puzzle.answers.length > 1 ? ` (${puzzle.answers.join(", ")})` : "";
  const noun = puzzle.noun ?? "input";
  return [
    `## ${/^[aeiou]/i.test(noun) ? "An" : "A"} ${inline(noun)} that shows it`,
    block(rows.join("\n")),
    `- Expected${inline(names)}: ${inline(String(expected))}\n- Got: ${got === undefined ? `no answer (${verdict})` : inline(got)}`,
    ...(canCall ? ["To try it yourself:", block(calls.join("\n"), "ts")] : []),
    ...(grading?.walkThrough?.(rows) ?? []),
  ];
}
