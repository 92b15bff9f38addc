/** Joins `items` with `gap`, starting a new line where the next would not fit. */
export function wrap(items: readonly string[], gap: string, columns: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && widthOf(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

/** Returns the width of text on the screen, where colour codes take no room. */
function widthOf(text: string): number {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with an escape
  return text.replace(/\x1b\[\d+m/g, "").length;
}

/** Puts blocks of lines side by side if they fit in `columns`, and one below another if not. */
export function arrange(blocks: string[][], columns: number): string[] {
  const gap = 4;
  const widths = blocks.map((lines) => lines.reduce((most, line) => Math.max(most, widthOf(line)), 0) + gap);
  if (widths.reduce((sum, width) => sum + width, -gap) > columns) {
    return blocks.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
  }
  return blocks[0].map((_, row) =>
    blocks.map((lines, index) => lines[row] + " ".repeat(widths[index] - widthOf(lines[row]))).join(""),
  );
}
