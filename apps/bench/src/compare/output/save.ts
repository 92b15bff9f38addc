import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { BenchResult } from "@orecart/report/bench";
import type { CompareOptions, Outputs } from "../options.ts";
import { toCsv } from "./csv.ts";
import { toMarkdown } from "./markdown.ts";

type Format = {
  flag: keyof Outputs;
  render(result: BenchResult): string | Promise<string>;
};

const FORMATS: Format[] = [
  { flag: "json", render: (result) => `${JSON.stringify(result, undefined, 2)}\n` },
  { flag: "csv", render: toCsv },
  { flag: "markdown", render: toMarkdown },
  { flag: "report", render: async (result) => (await import("@orecart/report/bench")).benchPage(result) },
  { flag: "svg", render: async (result) => (await import("@orecart/report/bench")).benchSvg(result) },
];

/** A file that must not be written over, and what a message calls it. */
type Taken = { name: string; path: string };

export function inputsOf({
  variant = [],
  floors = [],
  workload = [],
  puzzle,
  baseline,
}: CompareOptions): Taken[] {
  const paths = {
    variant: variant.map(({ file }) => file),
    floors,
    workload,
    puzzle: [puzzle],
    baseline: [baseline],
  };
  return Object.entries(paths).flatMap(([flag, given]) =>
    given.flatMap((path) => (path !== undefined && existsSync(path) ? [{ name: `--${flag}`, path }] : [])),
  );
}

/** Refuses before minutes of timing are spent, and leaves existing files as they are. */
export function prepareOutputs(options: Outputs & { cpuProf?: string }, inputs: Taken[]): void {
  const taken = [...inputs];
  for (const { flag } of FORMATS) {
    const path = options[flag];
    if (path === undefined) continue;
    if (path === "") throw new Error(`--${flag} needs a file name`);
    requireWritable(path, () => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) throw new Error("it is a folder");
      return stats ? path : dirname(path);
    });
    // Saving over the baseline is how it is renewed.
    const rivals = taken.filter((other) => flag !== "json" || other.name !== "--baseline");
    const clash = rivals.find((other) => isSameFile(path, other.path));
    if (clash) throw new Error(`--${flag} and ${clash.name} both lead to ${path}; choose another --${flag}`);
    taken.push({ name: `--${flag}`, path });
  }
  const { cpuProf } = options;
  if (cpuProf !== undefined)
    requireWritable(cpuProf, () => mkdirSync(cpuProf, { recursive: true }) ?? cpuProf);
}

/** A device or a pipe loses nothing by being named twice. */
function isSameFile(path: string, other: string): boolean {
  if (!existsSync(path) || !existsSync(other)) return resolve(path) === resolve(other);
  return statSync(path).isFile() && realpathSync(path) === realpathSync(other);
}

function requireWritable(path: string, prepare: () => string): void {
  try {
    accessSync(prepare(), constants.W_OK);
  } catch (error) {
    throw new Error(`cannot write ${path}: ${(error as Error).message}`);
  }
}

export async function saveOutputs(options: Outputs, result: BenchResult): Promise<void> {
  for (const { flag, render } of FORMATS) {
    const path = options[flag];
    if (path !== undefined) writeFileSync(path, await render(result));
  }
}
