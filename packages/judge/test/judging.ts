import { readFileSync } from "node:fs";
import { DEFAULT_LIMITS } from "@orecart/judge";
import { gradeProgram } from "@orecart/judge/grading";
import { findProgram } from "@orecart/judge/program";
import { sandboxRuntime } from "@orecart/judge/sandbox";
import { makeSuite } from "@orecart/judge/suite";
import { BUILT_IN } from "@orecart/puzzles";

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
export function grade(files, { puzzle = cart, suite = SMALL, packages, limitEndsGroup, ...given } = {}) {
  const named = typeof files === "string" ? { [`${puzzle.entry ?? "index"}.ts`]: files } : files;
  const { program } = findProgram(filesOf(named), puzzle);
  const limits = { ...DEFAULT_LIMITS, ...given };
  const runtime = sandboxRuntime(limits, packages);
  return gradeProgram(program, { puzzle, suite, runtime, output: limits.output, limitEndsGroup });
}
