import type { Hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { flagOf } from "@orecart/messages/options";
import type { RunOptions } from "./options.ts";

/** Everything but the inputs' content that shapes a run's output, as JSON. Resume and merge both compare it. */
export type RunIdentity = Record<string, unknown>;

/** Describes the first difference between two runs, or returns undefined if there is none. */
export function differenceOf(before: RunIdentity, now: RunIdentity): string | undefined {
  const show = (value: unknown) => (value === undefined ? "not given" : JSON.stringify(value).slice(0, 200));
  for (const key of new Set([...Object.keys(before), ...Object.keys(now)])) {
    if (JSON.stringify(before[key]) === JSON.stringify(now[key])) continue;
    const label = key === "paths" || key === "job" ? `the ${key}` : flagOf(key);
    return `${label}: ${show(before[key])} there, ${show(now[key])} here`;
  }
  return undefined;
}

/** Loads node:crypto only for the runs that need it. */
export function sha256(): Hash {
  return process.getBuiltinModule("node:crypto").createHash("sha256");
}

export function identityOf(
  job: { name: string; release?: number; settings: object },
  paths: string[],
  options: RunOptions,
): RunIdentity {
  const { format, excel, include, exclude, maxFileSize, maxZipSize, maxExpansion, maxDepth, expect } =
    options;
  const limits = { maxFileSize, maxZipSize, maxExpansion, maxDepth };
  return {
    job: job.name,
    release: job.release,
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
