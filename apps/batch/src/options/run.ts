/** The options that every job on the pipeline takes. */
import { availableParallelism } from "node:os";
import { parseChoice, parseWhole } from "@orecart/core/puzzle";
import { byteSize } from "@orecart/messages";
import { FORMATS, parseShard, type Shard } from "@orecart/pipeline";
import { DEFAULT_LIMITS, parseNameEncoding } from "@orecart/sources";
import { flag, type Setting, tested, text, typed } from "./settle.ts";

export const MIB = 2 ** 20;

// The ceilings are the longest string and the longest buffer that Node can hold.
export const LIMIT_OPTIONS = {
  maxFileSize: typed(byteSize(500 * MIB), DEFAULT_LIMITS.maxFileSize),
  maxZipSize: typed(byteSize(4095 * MIB), DEFAULT_LIMITS.maxZipSize),
  maxExpansion: typed(parseWhole(1), DEFAULT_LIMITS.maxExpansion),
  maxDepth: typed(parseWhole(0, 100), DEFAULT_LIMITS.maxDepth),
};

const globs: Setting<string[] | undefined> = {
  read: (value) => [value].flat().map((glob) => text.read(glob) as string),
  fallback: undefined,
};

const shard: Setting<Shard | undefined> = {
  read: (value) =>
    parseShard(typeof value === "string" ? value : `${(value as Shard).index}/${(value as Shard).count}`),
  fallback: undefined,
};

export const RUN_OPTIONS = {
  ...LIMIT_OPTIONS,
  puzzle: text,
  out: text,
  format: typed(parseChoice(FORMATS), "csv"),
  excel: flag,
  expect: text,
  report: text,
  quiet: flag,
  include: globs,
  exclude: globs,
  nameEncoding: typed(parseNameEncoding),
  workers: typed(parseWhole(1, 1024), availableParallelism()),
  resume: flag,
  shard,
  signal: tested<AbortSignal>("an AbortSignal", (value) => value instanceof AbortSignal),
};
