import { printable } from "@orecart/messages";
import type { BenchResult } from "@orecart/report/bench";
import Table from "cli-table3";
import colors from "picocolors";
import { preamble, type Section, sections } from "./sections.ts";

const BORDERS = [
  "top",
  "top-mid",
  "top-left",
  "top-right",
  "bottom",
  "bottom-mid",
  "bottom-left",
  "bottom-right",
  "left",
  "left-mid",
  "mid",
  "mid-mid",
  "right",
  "right-mid",
  "middle",
];

export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

export function toTerminal(result: BenchResult): string {
  return [preamble(result).map(printable).join("\n"), ...sections(result).map(drawSection)].join("\n\n");
}

export function drawSection({ title, caption, columns, rows, notes }: Section): string {
  const table = new Table({
    head: columns.map(({ name }) => colors.dim(printable(name))),
    colAligns: columns.map(({ align }) => align),
    chars: Object.fromEntries(BORDERS.map((name) => [name, ""])),
    style: { head: [], border: [], "padding-left": 2, "padding-right": 0 },
  });
  table.push(...rows.map((row) => row.map(printable)));
  return [
    colors.bold(printable(title)) + (caption ? `: ${printable(caption)}` : ""),
    ...(rows.length > 0
      ? table
          .toString()
          .split("\n")
          .map((line) => line.trimEnd())
      : []),
    ...notes.flatMap(({ text, block = [], isPlain }) => [
      `  ${isPlain ? printable(text) : colors.yellow(printable(text))}`,
      ...block.map((line) => `    ${printable(line)}`),
    ]),
  ].join("\n");
}
