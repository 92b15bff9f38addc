import { existsSync } from "node:fs";
import { beginsWith, FilePlan, makeFolder, type Read, writeWhole } from "@orecart/pipeline";
import type { BenchResult } from "@orecart/report/bench";
import type { CompareOptions, Outputs } from "../options.ts";
import { toCsv } from "./csv.ts";
import { toMarkdown } from "./markdown.ts";

type Format = {
  flag: keyof Outputs;
  /** How an earlier file of this kind begins. */
  start: RegExp;
  render(result: BenchResult): string | Promise<string>;
};

const FORMATS: Format[] = [
  {
    flag: "json",
    start: /^\{\s*"format": ?"orecart-bench"/,
    render: (result) => `${JSON.stringify(result, undefined, 2)}\n`,
  },
  { flag: "csv", start: /^workload,contender,/, render: toCsv },
  { flag: "markdown", start: /^# .*\n\n.*Node/, render: toMarkdown },
  {
    flag: "report",
    start: /^<!doctype html>[\s\S]*· Orecart/,
    render: async (result) => (await import("@orecart/report/bench")).benchPage(result),
  },
  {
    flag: "svg",
    start: /^<svg [^>]*class="/,
    render: async (result) => (await import("@orecart/report/bench")).benchSvg(result),
  },
];

export function readsOf({
  variant = [],
  floors = [],
  workload = [],
  puzzle,
  baseline,
}: CompareOptions): Read[] {
  const paths = { variant: variant.map(({ file }) => file), floors, workload, puzzle: [puzzle] };
  const files = Object.entries(paths).flatMap(([flag, given]) =>
    given.flatMap((path) => (path !== undefined && existsSync(path) ? [{ flag: `--${flag}`, path }] : [])),
  );
  return [...files, baselineRead(baseline)];
}

/** Saving over the baseline is how it is renewed. */
export const baselineRead = (path: string | undefined): Read => ({
  flag: "--baseline",
  path,
  renewedBy: "--json",
});

/** Refuses before minutes of timing are spent, and leaves existing files as they are. */
export function prepareOutputs(options: Outputs & { cpuProf?: string }, reads: Read[]): void {
  const writes = FORMATS.map(({ flag, start }) => ({
    flag: `--${flag}`,
    path: options[flag],
    isEarlier: beginsWith(start),
  }));
  new FilePlan({ reads, writes });
  if (options.cpuProf !== undefined) makeFolder(options.cpuProf);
}

export async function saveOutputs(options: Outputs, result: BenchResult): Promise<void> {
  for (const { flag, render } of FORMATS) {
    const path = options[flag];
    if (path !== undefined) writeWhole(path, await render(result));
  }
}
