/** What can be said about a run before it starts. */
import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { dirname } from "node:path";
import type { PipelineFlags } from "../commands/pipeline-flags.ts";
import { RunError } from "../run-error.ts";
import { OwnFiles } from "../sources/own-files.ts";
import { type Identity, sha256 } from "./identity.ts";
import { isWithin, targetOf } from "./input-changes.ts";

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

export function requireSaneOutputs(
  paths: string[],
  file: string | undefined,
  columns: string[],
  flags: PipelineFlags,
): void {
  if (flags.excel && flags.format !== "csv")
    throw new RunError("--excel goes with CSV, not with --format jsonl");
  if (file === undefined) {
    if (flags.shard && flags.expect) throw new RunError("--shard with --expect needs --out FILE, for merge");
    return;
  }
  const output = new OwnFiles([file]);
  const input = [...paths, ...(flags.expect ? [flags.expect] : [])].find((path) => output.has(path));
  // With a shell's glob, the last run's output is one argument among many, and is skipped like one in a folder.
  if (input && !beginsWith(input, columns.join(","))) {
    throw new RunError(`${input} is both an input and the output; choose another --out`);
  }
  const around = flags.shard && paths.find((path) => isWithin(targetOf(dirname(file)), targetOf(path)));
  if (around)
    throw new RunError(`the other shards would read ${file} as an input; write the parts outside ${around}`);
}

function beginsWith(path: string, text: string): boolean {
  const fd = openSync(path, "r");
  const head = Buffer.alloc(text.length + 3);
  readSync(fd, head);
  closeSync(fd);
  return head.includes(text);
}
