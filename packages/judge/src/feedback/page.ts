import { describePath } from "@orecart/puzzles/cart/judging";
import type { Failure, Grade, Verdict } from "../grade.ts";
import { block, inline } from "./markdown.ts";

const MEANINGS: Record<Verdict, string> = {
  accepted: "Your solution gave the right answer on every floor.",
  "wrong-answer": "Your solution gave a wrong answer.",
  "time-limit": "Your solution did not finish, so the floors after that one were not tried.",
  "memory-limit": "Your solution ran out of memory, so the floors after that one were not tried.",
  "runtime-error": "Your solution threw an error.",
  "compile-error": "Your solution could not be loaded.",
  "no-submission": "No solution was found.",
  "judge-error": "Your solution could not be judged. This says nothing about whether it is right.",
};

/** One learner's page, in Markdown. */
export function feedbackPage(learner: string, grade: Grade): string {
  const { verdict, passed, total, suite, message, mistake, failure, output } = grade;
  const parts = [
    `# Feedback for ${inline(learner)}`,
    `**${verdict}**: ${passed} of ${total} floors passed. ${MEANINGS[verdict]}`,
    ...(message ? [block(message)] : []),
    ...(mistake
      ? [
          "## The likely mistake",
          `Your answers match a known mistake: **${inline(mistake.name)}**.`,
          inline(mistake.advice),
        ]
      : []),
    ...(failure ? describeFailure(failure, verdict) : []),
    ...(output ? ["## What your solution printed", block(output)] : []),
    `Judged by Orecart on suite ${suite}.`,
  ];
  return `${parts.join("\n\n")}\n`;
}

function describeFailure({ rows, expected, got, after = [] }: Failure, verdict: Verdict): string[] {
  const call = (floor: readonly string[]) => `oreRun(${JSON.stringify(floor)})`;
  const calls = [
    ...after.map((floor) => `${call(floor)};`),
    `console.log(${call(rows)}); // should print ${expected}`,
  ];
  return [
    "## A floor that shows it",
    block(rows.join("\n")),
    `- Expected: ${expected}\n- Got: ${got === undefined ? `no answer (${verdict})` : inline(got)}`,
    "To try it yourself:",
    block(calls.join("\n"), "ts"),
    "## The cart's path",
    ...describePath(rows),
  ];
}
