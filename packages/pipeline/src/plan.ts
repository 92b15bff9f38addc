/** What can be said about a run before it starts. */

import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { RunError } from "@orecart/messages";
import { OwnFiles } from "@orecart/sources";
import { type Identity, sha256 } from "./identity.ts";
import { isWithin, targetOf } from "./input-changes.ts";
import type { RunOptions } from "./options.ts";

export function identityOf(
  job: { name: string; settings: object },
  paths: string[],
  options: RunOptions,
): Identity {
  const { format, excel, include, exclude, maxFileSize, maxZipSize, maxExpansion, maxDepth, expect } =
    options;
  const limits = { maxFileSize, maxZipSize, maxExpansion, maxDepth };
  return {
    job: job.name,
    paths,
    ...job.settings,
    format,
    excel,
    include,
    exclude,
    nameEncoding: options.nameEncoding,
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
  options: RunOptions,
): void {
  if (options.excel && options.format !== "csv")
    throw new RunError("bad-option", "--excel goes with CSV, not with --format jsonl");
  if (file === undefined) {
    if (options.shard && options.expect)
      throw new RunError("bad-option", "--shard with --expect needs --out FILE, for merge");
    return;
  }
  const output = new OwnFiles([file]);
  const input = [...paths, ...(options.expect ? [options.expect] : [])].find((path) => output.has(path));
  // With a shell's glob, the last run's output is one argument among many, and is skipped like one in a folder.
  if (input && !beginsWith(input, columns.join(","))) {
    throw new RunError("bad-option", `${input} is both an input and the output; choose another --out`);
  }
  const around = options.shard && paths.find((path) => isWithin(targetOf(dirname(file)), targetOf(path)));
  if (around)
    throw new RunError(
      "bad-option",
      `the other shards would read ${file} as an input; write the parts outside ${around}`,
    );
}

function beginsWith(path: string, text: string): boolean {
  const fd = openSync(path, "r");
  const head = Buffer.alloc(text.length + 3);
  readSync(fd, head);
  closeSync(fd);
  return head.includes(text);
}
