import { readFileSync } from "node:fs";
import { DEFAULT_LIMITS, makeSuite } from "@orecart/judge";
import { gradeProgram } from "@orecart/judge/grading";
import { findProgram } from "@orecart/judge/program";

export const PLAIN = readFileSync(new URL("../../../examples/variants/plain.ts", import.meta.url), "utf8");
export const BARE = PLAIN.replace("export ", "");

export const suiteOf = (...floors) => makeSuite(floors.map((rows, index) => ({ id: `${index}`, rows })));
export const SMALL = suiteOf(["S.*.*"], ["/\\..", "ST*.", "\\/.."], ["#S*#"]);

/** `files` is one file's text, or texts by path. */
export function grade(files, { suite = SMALL, ...limits } = {}) {
  const named = typeof files === "string" ? { "oreRun.ts": files } : files;
  const { program } = findProgram(Object.entries(named).map(([path, text]) => ({ path, text })));
  return gradeProgram(program, suite, { ...DEFAULT_LIMITS, ...limits });
}
