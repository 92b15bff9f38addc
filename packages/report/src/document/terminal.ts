import type { Screen } from "@orecart/core/puzzle";
import { printable, visible } from "@orecart/messages";
import Table from "cli-table3";
import { type Block, type Section, shownLines, spansOf, type Text } from "./document.ts";

type Colors = Screen["colors"];

const NO_BORDERS = Object.fromEntries(
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle"
    .split(" ")
    .map((name) => [name, ""]),
);

/** It ends with a line end. */
export function toTerminal(sections: readonly Section[], colors: Colors): string {
  const written = sections.map(({ title, caption, blocks }) => {
    const lines = blocks.flatMap((block) => linesOf(block, colors));
    if (title === undefined) return lines;
    const heading = colors.bold(printable(title)) + (caption ? `: ${printable(caption)}` : "");
    return [heading, ...lines.map(indented)];
  });
  return `${written.map((lines) => lines.map((line) => line.trimEnd()).join("\n")).join("\n\n")}\n`;
}

const indented = (line: string) => `  ${line}`;

function linesOf(block: Block, colors: Colors): string[] {
  switch (block.kind) {
    case "paragraph":
      return [painted(block.text, colors)];
    case "list":
      return block.items.map((item) => painted(item, colors));
    case "code":
      return shownLines(block).map((line) => indented(visible(line)));
    case "verbatim":
      return block.format === "terminal" ? block.text.split("\n") : [];
    case "table": {
      const table = new Table({
        head: block.columns.map(({ name }) => colors.dim(printable(name))),
        colAligns: block.columns.map(({ align }) => align),
        chars: NO_BORDERS,
        style: { head: [], border: [], "padding-left": 0, "padding-right": 2 },
      });
      table.push(...block.rows.map((row) => row.map((cell) => painted(cell, colors))));
      return table.toString().split("\n");
    }
  }
}

function painted(text: Text, { bold, green, red, yellow }: Colors): string {
  const paints = { good: green, bad: red, warn: yellow, strong: bold };
  return spansOf(text)
    .map((span) => (typeof span === "string" ? printable(span) : paints[span.tone](printable(span.text))))
    .join("");
}
