import { parseChoice, parseWhole } from "@orecart/core/puzzle";
import { LAYOUTS, parseDue } from "@orecart/judge/layouts";
import { DEFAULT_LIMITS } from "@orecart/judge/limits";
import { byteSize } from "@orecart/messages";
import { MIB, RUN_OPTIONS } from "./run.ts";
import { type Settled, text, typed } from "./settle.ts";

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
  maxWork: typed(parseWhole(1), DEFAULT_LIMITS.work),
  maxMemory: typed(memorySize, DEFAULT_LIMITS.memory),
  maxOutput: typed(parseWhole(0, MIB), DEFAULT_LIMITS.output),
  maxSeconds: typed(parseWhole(1, 86_400), DEFAULT_LIMITS.seconds),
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
