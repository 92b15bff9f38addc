/** Whatever a user wrote stays text: no link, image, HTML or terminal escape gets through. */
import { visible } from "@orecart/messages";
import { asSentence, type Block, type Section, spansOf, type Text } from "./document.ts";

export function toMarkdown(title: string, sections: readonly Section[]): string {
  const parts = sections.flatMap((section) => [
    ...(section.title === undefined ? [] : [`## ${inline(section.title)}`]),
    ...(section.caption ? [inline(asSentence(section.caption))] : []),
    ...section.blocks.flatMap(partsOf),
  ]);
  return `${[`# ${inline(title)}`, ...parts].join("\n\n")}\n`;
}

function partsOf(block: Block): string[] {
  switch (block.kind) {
    case "paragraph":
      return [inline(block.text)];
    case "list":
      return [block.items.map((item) => `- ${inline(item)}`).join("\n")];
    case "code": {
      const longest = (block.text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = "`".repeat(longest + 1);
      return [`${fence}${block.language ?? "text"}\n${visible(block.text).trimEnd()}\n${fence}`];
    }
    case "verbatim":
      return block.format === "markdown" ? [block.text] : [];
    case "table": {
      const rows = [
        block.columns.map(({ name }) => inline(name)),
        block.columns.map(({ align }) => (align === "right" ? "---:" : "---")),
        ...block.rows.map((row) => row.map(inline)),
      ];
      return [rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n")];
    }
  }
}

function inline(text: Text): string {
  return spansOf(text)
    .map((span) =>
      typeof span === "string"
        ? escaped(span)
        : span.tone === "warn"
          ? escaped(span.text)
          : `**${escaped(span.text)}**`,
    )
    .join("");
}

function escaped(text: string): string {
  return visible(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|~#&$@]|(?<=\w):(?=\/\/)|(?<=www)\.|^[+-]/g, "\\$&");
}
