/** A package's cases as a suite. Its questions hold only the start of each file, to show to people. */

import type { Suite, SuiteCase } from "@orecart/grading";
import { parseValidatorFlags } from "./default-validator.ts";
import { type Problem, readStored, type StoredFile } from "./problem.ts";

/** How much is shown of each case's input, of an answer, and of the one input that a grade names. */
export const SHOWN_BYTES = { input: 300, answer: 200, counterexample: 10_000 };

/** It throws an error that names a case whose flags the default validator does not know. */
export function problemSuite({ digest, cases, groups, scoring, validators }: Problem): Suite {
  const start = (file: StoredFile, most: number) => beginningOf(readStored(file, most + 1), most);
  const suiteCases = cases.map(({ id, group, isPublic, input, answer, validatorArgs }, source): SuiteCase => {
    try {
      if (validators.length === 0) parseValidatorFlags(validatorArgs);
    } catch (error) {
      throw new Error(`data/${id}: ${(error as Error).message}`);
    }
    const expected = [start(answer, SHOWN_BYTES.answer).join(" ")];
    return {
      id,
      group,
      rows: start(input, SHOWN_BYTES.input),
      expected,
      source,
      sample: isPublic,
      isSecret: !isPublic,
    };
  });
  return {
    id: `s${digest.slice(0, 11)}`,
    answers: ["output"],
    cases: suiteCases,
    groups,
    scoring,
    grouping: digest.slice(11, 19),
    samples: [],
  };
}

/** The lines in the first `most` bytes. An ellipsis marks that there is more. */
export function beginningOf(bytes: Buffer, most: number): string[] {
  const text = bytes.toString("utf8", 0, most) + (bytes.length > most ? "…" : "");
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}
