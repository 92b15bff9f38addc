/** What can be said about a run before it starts. */
import { readFileSync } from "node:fs";
import type { PipelineFlags } from "../commands/pipeline-flags.ts";
import { RunError } from "../run-error.ts";
import { OwnFiles } from "../sources/own-files.ts";
import { type Identity, sha256 } from "./identity.ts";

export function identityOf(
  job: { name: string; settings: object },
  paths: string[],
  flags: PipelineFlags,
): Identity {
  const { format, excel, include, exclude, maxFileSize, maxZipSize, maxExpansion, maxDepth, expect } = flags;
  const limits = { maxFileSize, maxZipSize, maxExpansion, maxDepth };
  return {
    job: job.name,
    paths,
    ...job.settings,
    // It shapes no cell, so --report may be added on resuming, or given to only some shards.
    keepInput: undefined,
    format,
    excel,
    include,
    exclude,
    ...limits,
    expect: expect && digest(expect),
  };
}

export function digest(path: string): string {
  const bytes = readFileSync(path);
  return `sha256 ${sha256().update(bytes).digest("hex")}`;
}

export function requireSaneOutputs(paths: string[], file: string | undefined, flags: PipelineFlags): void {
  if (flags.excel && flags.format !== "csv")
    throw new RunError("--excel goes with CSV, not with --format jsonl");
  if (flags.shard && file === undefined && flags.expect)
    throw new RunError("--shard with --expect needs --out FILE, for merge");
  // With a shell's glob the last run's output is one argument among many, and is skipped like one in a folder.
  if (file !== undefined && !/\.csv$/i.test(file)) {
    const output = new OwnFiles([file]);
    const input = paths.find((path) => output.has(path));
    if (input) throw new RunError(`${input} is both an input and the output; choose another --out`);
  }
}
