import { definesSolution } from "./contents.ts";
import { OwnFiles } from "./imports.ts";
import { JAVASCRIPT, languageOf } from "./languages.ts";
import { byLikelihood, isNamedAfter, isSourceName, isTestName } from "./names.ts";
import type { SourceFile } from "./program.ts";

const EXPORTS = /\bexport\s+default\b|\bexport\s*=|\bmodule\.exports\b/;

/**
 * What stands for a learner in the digest of a shard manifest of version 1, for a puzzle with an `entry`.
 * It is part of that format: shards merge only if they agree on it.
 */
export function shardFingerprint(files: readonly SourceFile[], entry: string): string {
  const code = files.filter(({ path, text }) => languageOf(path) === JAVASCRIPT && text.trim() !== "");
  const proper = code.filter(({ path }) => !isTestName(path));
  const defines = ({ text }: SourceFile) => definesSolution(text, entry);
  const choices = [
    proper.filter(defines),
    proper.filter((file) => isNamedAfter(file, entry)),
    code.filter(defines),
    proper.filter(({ path, text }) => EXPORTS.test(text) && !path.includes(".config.")),
    proper.length === 1 ? proper : [],
  ].find((candidates) => candidates.length > 0);
  if (!choices) return "null";
  const sources = new OwnFiles(files.filter(({ path }) => isSourceName(path)));
  const modules = sources.reachedFrom(byLikelihood(choices, entry)[0]);
  return JSON.stringify(
    modules.map(({ file, imports }) => ({ text: file.text, json: file.path.endsWith(".json"), imports })),
  );
}
