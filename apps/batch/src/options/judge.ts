import { parseChoice, parseWhole } from "@orecart/core/puzzle";
import { LAYOUTS, parseDue } from "@orecart/judge/learners/options";
import { DEFAULT_LIMITS } from "@orecart/judge/limits";
import { byteSize } from "@orecart/messages";
import { MIB, RUN_OPTIONS } from "./run.ts";
import { flag, type Settled, tested, text, typed } from "./settle.ts";

export const RUNTIMES = ["wasm", "native"] as const;

export const JUDGE_OPTIONS = {
  ...RUN_OPTIONS,
  feedback: text,
  suite: text,
  packages: text,
  layout: typed(parseChoice(LAYOUTS)),
  points: typed(parsePoints),
  due: typed(parseDue),
  gradebook: text,
  gradebookOut: text,
  column: text,
  overwrite: flag,
  runtime: typed(parseChoice(RUNTIMES)),
  sandbox: tested<boolean>("true or false", (value) => typeof value === "boolean"),
  maxWork: typed(parseWhole(1), DEFAULT_LIMITS.work),
  // The defaults of memory and seconds depend on the runtime.
  maxMemory: typed(memorySize),
  maxOutput: typed(parseWhole(0, MIB), DEFAULT_LIMITS.output),
  maxSeconds: typed(parseWhole(1, 86_400)),
  maxSourceSize: typed(byteSize(64 * MIB), MIB),
};
export type JudgeSettled = Settled<typeof JUDGE_OPTIONS>;

function parsePoints(text: string): number {
  if (/^\d{1,6}(?:\.\d\d?)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new Error("Expected a number above 0 with at most two decimals, such as 100 or 7.5.");
}

function memorySize(text: string): number {
  const bytes = byteSize(2047 * MIB)(text);
  if (bytes >= MIB) return bytes;
  throw new Error("Expected at least 1M. A bare number is in bytes.");
}
