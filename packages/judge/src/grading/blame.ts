/** Says why an answer was never found, from the most telling of the ways that were tried. */
import { shortened } from "@orecart/messages";
import type { Findings } from "../grade.ts";
import type { Program } from "../program/program.ts";
import { isLimit } from "../runtime/runtime.ts";
import { joined, type Question } from "../suite/question.ts";
import { cut } from "../talk/cut.ts";
import type { Attempt, Lesson } from "../talk/learn.ts";
import { namedAnswer } from "../talk/way.ts";

export type Accused = {
  program: Program;
  answers: readonly string[];
  entry?: string;
  sample: Question;
  output: number;
};

export function blame({ fits, attempts, wasCutShort }: Lesson, accused: Accused): Findings {
  const { program, answers, entry, sample } = accused;
  const missing = [...answers.keys()].filter((answer) => !fits[answer]);
  const found = fits.find(Boolean);
  const meant = attempts.filter(({ way }) =>
    missing.includes(namedAnswer(way, program.files[way.entry].path) ?? -1),
  );
  const suspects = attempts.filter((attempt) => !attempt.isHelper || meant.includes(attempt));
  const file = suspects.find((attempt) => tellingness(attempt) > 0)?.entry;
  const others = found
    ? attempts.filter(({ way }) => way === found.way)
    : suspects.filter((each) => each.entry === file);
  const pool = found && meant.length > 0 ? meant : others;
  const [best] = pool.toSorted((a, b) => tellingness(b) - tellingness(a));
  const cutShort =
    wasCutShort && attempts.some(({ way }) => way.entry !== file) ? "; not every file could be tried" : "";
  if (!best) {
    const wanted = entry ? `no function named ${entry}, and ` : "";
    return {
      verdict: "compile-error",
      message: `found ${wanted}nothing that prints or returns an answer${cutShort}`,
    };
  }

  const { fault, returned, hasRead } = best.reply;
  const output = cut(best.reply.output, accused.output);
  const names = missing.map((answer) => answers[answer]).join(" and ");
  const failure = { rows: sample.rows, expected: joined(sample.expected) };
  if (fault) {
    const isOfRun = fault.kind !== "compile-error" && fault.kind !== "judge-error";
    const message = `${fault.message}${found ? `, so ${names} is missing` : ""}${cutShort}`;
    return { verdict: fault.kind, message, at: fault.at, output, failure: isOfRun ? failure : undefined };
  }
  const expected = missing.map((answer) => sample.expected[answer]).join(" and ");
  const said = shortened(best.reply.output.trim().split("\n").slice(-3).join(" ⏎ "), 120);
  const gave =
    returned && (returned.value !== undefined || !said)
      ? `${best.way.call?.name.replace(/^default$/, "its default export")} returned ${returned.shown}`
      : said
        ? `it printed “${said}”`
        : "it printed nothing";
  const what =
    answers.length === 1
      ? `expected ${expected}`
      : `${names} ${missing.length > 1 ? "are" : "is"} missing or wrong: expected ${expected}`;
  const deaf = hasRead === false && !best.way.call ? ", and read no input" : "";
  const given = fits.map((fit, answer) => (fit?.isRight ? sample.expected[answer] : "?"));
  const got = found ? given.join(" ") : (returned?.shown ?? (said || "nothing"));
  return {
    verdict: "wrong-answer",
    message: `${what}, but ${gave}${deaf}${cutShort}`,
    output,
    failure: { ...failure, got },
  };
}

/** An answer of any kind says most, then whatever kept one from coming. A crash in a guessed call says little. */
function tellingness({ way, reply: { fault, output, returned } }: Attempt): number {
  if (fault?.kind === "judge-error" || fault?.kind === "compile-error") return 6;
  if (!fault && /\d/.test(way.call ? output + JSON.stringify(returned?.value) : output)) return 5;
  if (fault) return isLimit(fault) ? 4 : way.call ? 2 : 3;
  return output !== "" || returned ? 1 : 0;
}
