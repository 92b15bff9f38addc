import { existsSync, writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { join } from "node:path";
import { beginsWith, FilePlan, makeFolder, type Read, writeWhole } from "@orecart/pipeline";
import type { BenchResult } from "@orecart/report/bench";
import { benchSections, titleOf } from "@orecart/report/bench-summary";
import { toMarkdown } from "@orecart/report/document";
import type { RaceOptions, ResultOptions } from "../options.ts";
import { toCsv } from "./csv.ts";

type Format = {
  flag: Exclude<keyof ResultOptions, "threshold" | "gate">;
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
  {
    flag: "markdown",
    start: /^# .*\n\n.*Node/,
    render: (result) => toMarkdown(titleOf(result), benchSections(result)),
  },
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

export function readsOf({ variant = [], floors = [], workload = [], puzzle, baseline }: RaceOptions): Read[] {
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
export function prepareOutputs(options: ResultOptions & { cpuProf?: string }, reads: Read[]): void {
  const writes = FORMATS.map(({ flag, start }) => ({
    flag: `--${flag}`,
    path: options[flag],
    isEarlier: beginsWith(start),
  }));
  new FilePlan({ reads, writes });
  if (options.cpuProf !== undefined) makeFolder(options.cpuProf);
}

export async function saveOutputs(options: ResultOptions, result: BenchResult): Promise<void> {
  for (const { flag, render } of FORMATS) {
    const path = options[flag];
    if (path !== undefined) writeWhole(path, await render(result));
  }
}

const HOTTEST = 4;

/** Saves a profile, and gives a line with the functions that took the most time themselves. */
export function saveProfile(folder: string, workload: string, contender: string, text: string): string {
  const file = join(folder, `${workload}.${contender.replace(/[^\p{L}\p{N}.-]/gu, "_")}.cpuprofile`);
  writeFileSync(file, text);
  const { nodes, samples = [] }: Profiler.Profile = JSON.parse(text);
  const names = new Map(nodes.map(({ id, callFrame }) => [id, callFrame.functionName || "(anonymous)"]));
  const hits = new Map<string | undefined, number>();
  for (const id of samples) hits.set(names.get(id), (hits.get(names.get(id)) ?? 0) + 1);
  const hottest = [...hits].sort((a, b) => b[1] - a[1]).slice(0, HOTTEST);
  return `${file}: ${hottest.map(([name, count]) => `${name} ${Math.round((100 * count) / samples.length)}%`).join(", ")}`;
}
