/** A Jupyter notebook is judged as the Python file of its code cells. */
import { tryJson } from "@orecart/core/internal";
import type { SourceFile } from "./program.ts";

type Notebook = {
  cells?: { cell_type?: string; source?: string | string[] }[];
  metadata?: { kernelspec?: { language?: string }; language_info?: { name?: string } };
};

/** This line begins each cell. The harness splits the file at it too. */
const CELL = /^# Cell (\d+)$/;
/** Matches a cell whose magic says that it holds something other than Python to run. */
const OTHER_CELL = /^\s*%%(?!time|capture|prun)/;
/** Matches a magic that only times the code after it. */
const TIMING = /^([ \t]*)%(?:time|timeit(?: +-\w+(?: +\d+)?)*) +/gm;
/** Matches any other magic, a shell command, or a request for help. */
const MAGIC = /^([ \t]*)(?:%%?[a-z]\w*(?: .*)?|![a-z].*|[\w.]+\?\??)$/gm;

export const isNotebookName = (path: string) => /\.ipynb$/i.test(path);

/** Returns undefined for a notebook that is damaged, or in another language. */
export function notebookAsCode({ path, text }: SourceFile): SourceFile | undefined {
  const { cells, metadata } = Object(tryJson(text)) as Notebook;
  const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? "python";
  if (!Array.isArray(cells) || !/^python/i.test(language)) return undefined;
  const code = cells.flatMap((cell, index) => {
    const source = [cell?.source].flat().join("").replace(/\r\n?/g, "\n");
    if (cell?.cell_type !== "code" || source.trim() === "" || OTHER_CELL.test(source)) return [];
    return `# Cell ${index + 1}\n${source.replace(TIMING, "$1").replace(MAGIC, "$1pass")}\n`;
  });
  return { path: `${path}.py`, text: code.join("") };
}

/** Where a line of a file is, as its author would look for it: `cart.py:7`, or `cart.ipynb, cell 3, line 2`. */
export function placeIn(name: string, text: string, line: number): string {
  if (!isNotebookName(name)) return `${name}:${line}`;
  const above = text.split("\n").slice(0, line);
  const start = above.findLastIndex((each) => CELL.test(each));
  return `${name}, cell ${CELL.exec(above[start] ?? "")?.[1]}, line ${line - start - 1}`;
}
