import { readFileSync } from "node:fs";
import { makeSuite } from "@orecart/grading";
import { findCandidates } from "@orecart/judge";
import { gradeSubmission } from "@orecart/judge/results";
import { BUILT_IN } from "@orecart/puzzles";
import { DEFAULT_LIMITS } from "@orecart/sandbox";
import { quickJsRuntime } from "@orecart/sandbox/quickjs";
import { lacks, native } from "../../sandbox/test/machine.ts";

export const [cart, dish, cubes, route] = ["cart", "dish", "cubes", "route"].map((name) =>
  BUILT_IN.find((puzzle) => puzzle.name === name),
);
export const PLAIN = readFileSync(new URL("../../../examples/variants/plain.ts", import.meta.url), "utf8");
export const BARE = PLAIN.replace("export ", "");

export const suiteOf = (...floors) =>
  makeSuite(
    cart,
    floors.map((rows, index) => ({ id: `${index}`, rows })),
  );
export const SMALL = suiteOf(["S.*.*"], ["/\\..", "ST*.", "\\/.."], ["#S*#"]);

export const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));

/** `files` is one file's text, or texts by path. */
export async function grade(
  files,
  { puzzle = cart, suite = SMALL, packages, limitEndsGroup, runtime: chosen, ...given } = {},
) {
  const named = typeof files === "string" ? { [`${puzzle.entry ?? "index"}.ts`]: files } : files;
  const found = findCandidates(filesOf(named), {
    entry: puzzle.entry,
    native: chosen !== undefined,
    clues: (await puzzle.grading?.())?.clues,
  });
  const limits = { ...DEFAULT_LIMITS, ...given };
  const runtime = chosen ?? quickJsRuntime(limits, packages);
  return gradeSubmission(found, { puzzle, suite, runtime, output: limits.output, limitEndsGroup });
}

/** What a test adds to its options to run on each JavaScript engine. Node is added only with the slow tests. */
export const ON_EACH_ENGINE =
  !process.env.ORECART_TEST_SLOW || lacks(["node"]) ? [{}] : [{}, { runtime: native(3) }];
