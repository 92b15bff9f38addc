/**
 * A file's code without its comments and layout. Two files that give the same text behave alike, so one run serves
 * both. Wherever a pattern could misread the code, the file is left exactly as it is.
 */
import { loaderOf } from "@orecart/loader/script";
import { transform } from "esbuild";
import { isNestedTooDeeply, JAVASCRIPT, languageOf, PYTHON } from "./languages.ts";
import type { SourceFile } from "./program.ts";

const ONE_LINE_STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

/** Each pattern captures a string, and otherwise matches a comment. One with a quote in it may be part of a string. */
const PYTHON_TOKEN = new RegExp(
  String.raw`("""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|${ONE_LINE_STRING})|(?<=^[ \t]*)#.*|#[^"'\n]*$`,
  "gm",
);
const C_TOKEN = new RegExp(String.raw`(${ONE_LINE_STRING})|//.*|/\*[^]*?\*/`, "g");

/** Raw strings, continued lines, escapes that Java reads first, comments that nest or that direct, and line numbers. */
const C_SUBTLETIES =
  /\b[bc]?[rR]#*"|R"|"""|`|\\\s*$|\\u|\/\/go:|\/\*(?:(?!\*\/)[\s\S]){0,2000}\/\*|__LINE__|line!/m;

export async function withoutLayout({ path, text }: SourceFile): Promise<string> {
  const language = languageOf(path);
  if (!language) return text;
  if (language === JAVASCRIPT) return isNestedTooDeeply(text) ? text : minified(path, text);
  const lines = text.replaceAll("\r\n", "\n");
  if (language !== PYTHON)
    return C_SUBTLETIES.test(lines) ? text : (tokensOf(lines, C_TOKEN, /^ /gm) ?? text);
  // A notebook's cells are marked by comments.
  return /\\\s*$|^# Cell/m.test(lines) ? text : (tokensOf(lines, PYTHON_TOKEN) ?? text);
}

const lineBefore = (text: string, at: number) => text.slice(text.lastIndexOf("\n", at) + 1, at);

function minified(path: string, text: string): Promise<string> {
  const options = {
    loader: loaderOf(path),
    minifyWhitespace: true,
    legalComments: "none",
    logLevel: "silent",
  } as const;
  return transform(text, options).then(
    ({ code }) => JSON.stringify([code]),
    () => text,
  );
}

/**
 * Returns the strings, and the code between them with single spaces and no blank lines. It returns undefined if a quote
 * is left over, because the strings have then been misread.
 */
function tokensOf(text: string, token: RegExp, indentation?: RegExp): string | undefined {
  const strings: string[] = [];
  const code = text.replace(token, (found, string: string | undefined, at: number) => {
    // A comment of several lines after some code ends the line in Go, but not in C, so it leaves a mark.
    if (string === undefined) return found.includes("\n") && /\S/.test(lineBefore(text, at)) ? "\n/**/" : " ";
    strings.push(string);
    return "\0";
  });
  if (/["']/.test(code) || text.includes("\0")) return undefined;
  const spaced = indentation ? code.replace(/[ \t]+/g, " ").replace(indentation, "") : code;
  const lines = spaced.split("\n").map((line) => line.replace(/(?<=\S)[ \t]+/g, " ").trimEnd());
  return JSON.stringify([lines.filter(Boolean), strings]);
}
