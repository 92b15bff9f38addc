import { accessSync, constants, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { CompareOptions } from "../command.ts";
import type { BenchResult } from "../result.ts";
import { toCsv } from "./csv.ts";
import { toMarkdown } from "./markdown.ts";

type Format = {
  flag: "json" | "csv" | "markdown" | "report" | "svg";
  render(result: BenchResult): string | Promise<string>;
};

const FORMATS: Format[] = [
  { flag: "json", render: (result) => `${JSON.stringify(result, undefined, 2)}\n` },
  { flag: "csv", render: toCsv },
  { flag: "markdown", render: toMarkdown },
  { flag: "report", render: async (result) => (await import("@orecart/report/bench")).benchPage(result) },
  { flag: "svg", render: async (result) => (await import("@orecart/report/bench")).benchSvg(result) },
];

/** Refuses before minutes of timing are spent, and leaves existing files as they are. */
export function prepareOutputs(options: CompareOptions): void {
  for (const { flag } of FORMATS) {
    const path = options[flag];
    if (path === undefined) continue;
    requireWritable(path, () => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) throw new Error("it is a folder");
      return stats ? path : dirname(path);
    });
  }
  const { cpuProf } = options;
  if (cpuProf !== undefined)
    requireWritable(cpuProf, () => mkdirSync(cpuProf, { recursive: true }) ?? cpuProf);
}

function requireWritable(path: string, prepare: () => string): void {
  try {
    accessSync(prepare(), constants.W_OK);
  } catch (error) {
    throw new Error(`cannot write ${path}: ${(error as Error).message}`);
  }
}

export async function saveOutputs(options: CompareOptions, result: BenchResult): Promise<void> {
  for (const { flag, render } of FORMATS) {
    const path = options[flag];
    if (path !== undefined) writeFileSync(path, await render(result));
  }
}
