import { printable } from "@orecart/messages";
import type { BenchResult } from "@orecart/report/bench";
import { titleOf } from "@orecart/report/bench-summary";
import { preamble, type Section, sections } from "./sections.ts";

const escaped = (text: string) => printable(text).replace(/[\\`*_[\]<>|&~$]|^[#+-]/g, "\\$&");
const tableRow = (cells: string[]) => `| ${cells.join(" | ")} |`;

export function toMarkdown(result: BenchResult): string {
  const blocks = [
    `# ${escaped(titleOf(result))}`,
    preamble(result).map(escaped).join("\n"),
    ...sections(result).flatMap(blocksOf),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function blocksOf({ title, caption, columns, rows, notes }: Section): string[] {
  const table = [
    tableRow(columns.map(({ name }) => escaped(name))),
    tableRow(columns.map(({ align }) => (align === "right" ? "---:" : "---"))),
    ...rows.map((row) => tableRow(row.map(escaped))),
  ];
  return [
    `## ${escaped(title)}`,
    ...(caption ? [escaped(`${caption[0].toUpperCase()}${caption.slice(1)}.`)] : []),
    ...(rows.length > 0 ? [table.join("\n")] : []),
    ...notes.flatMap(({ text, block }) => [
      escaped(text),
      ...(block ? [["```", ...block, "```"].join("\n")] : []),
    ]),
  ];
}
