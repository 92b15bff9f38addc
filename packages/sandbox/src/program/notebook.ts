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
const TIMING = /^([ \t]*(?:[\w, ]+=[ \t]*)?)%(?:time|timeit(?: +-\w+(?: +\d+)?)*) +/;
/** Matches any other magic, a shell command, or a request for help. A name may be given what one returns. */
const MAGIC = /^([ \t]*)(?:([\w, ]+=)[ \t]*(?=[!%]))?(?:%%?[a-z].*|!.*|[\w.*]+\?\??[ \t]*|\?\??[\w.*]+)$/i;
/** Matches what decides where a statement ends: a comment, a string, a joined line, a bracket or a line end. */
const TOKEN =
  /#.*|("{3}|'{3})(?:\\[\s\S]|[\s\S])*?(?:\1|$)|(["'])(?:\\[\s\S]|(?!\2)[^\n])*\2?|\\\n|[()[\]{}\n]/g;

/** As in IPython, only the line on which a statement begins can be a magic. */
function withoutMagics(cell: string): string {
  let code = "";
  for (let at = 0; at < cell.length; ) {
    const [line] = /.*/.exec(cell.slice(at, at + 10_000)) as string[];
    const [, indent, target] = (!TIMING.test(line) && MAGIC.exec(line)) || [];
    const end = indent === undefined ? endOfStatement(cell, at) : at + line.length + 1;
    code +=
      indent === undefined
        ? cell.slice(at, end).replace(TIMING, "$1")
        : `${indent}${target ? `${target} []` : "pass"}\n`;
    at = end;
  }
  return code;
}

function endOfStatement(cell: string, start: number): number {
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(cell); token; token = TOKEN.exec(cell)) {
    if (token[0] === "\n" && depth <= 0) return TOKEN.lastIndex;
    if (token[0].length === 1) depth += Number("([{".includes(token[0])) - Number(")]}".includes(token[0]));
  }
  return cell.length;
}

export const isNotebookName = (path: string) => /\.ipynb$/i.test(path);

/** Returns undefined for a notebook that is damaged, or in another language. */
export function notebookAsCode({ path, text }: SourceFile): SourceFile | undefined {
  const { cells, metadata } = Object(tryJson(text)) as Notebook;
  const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? "python";
  if (!Array.isArray(cells) || !/^python/i.test(language)) return undefined;
  const code = cells.flatMap((cell, index) => {
    const source = [cell?.source].flat().join("").replace(/\r\n?/g, "\n");
    if (cell?.cell_type !== "code" || source.trim() === "" || OTHER_CELL.test(source)) return [];
    return `# Cell ${index + 1}\n${withoutMagics(source).replace(/\n$/, "")}\n`;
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
