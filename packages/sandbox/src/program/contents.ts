/** What a file's text says of it. Only patterns are used, so it is safe on the main thread. */
import { createRequire } from "node:module";
import {
  foreignLanguageOf,
  isAuxiliaryCode,
  JAVASCRIPT,
  type Language,
  languageOf,
  PYTHON,
} from "./languages.ts";
import { isCodeName, mayBeNeeded } from "./names.ts";
import { isNotebookName, notebookAsCode } from "./notebook.ts";
import type { SourceFile } from "./program.ts";

const PARTS = /\b(?:solve_?)?part_?(?:0?[12]|one|two)\b\s*[(=:]|^def (?:solve|solution)\(/im;
const OTHER_KINDS = /\.(?:jsonl?|ya?ml|toml|xml|csv|d\.[cm]?ts)$/i;
/** How a program begins in languages that we do not take from a file without the right ending. */
const OTHER_STARTS =
  /\bstatic\s+void\s+[mM]ain\s*\(|^package main\b|^#include\s*<|^fn main\s*\(|^main\s*::\s*IO\b/m;

export function definesSolution(text: string, entry: string, language: Language = JAVASCRIPT): boolean {
  return language.defines?.(entry).test(withoutComments(text, language)) ?? false;
}

/** Whether a file, in any language and under any name, defines `entry`, reads an input or has a function for a part. */
export function looksLikeSolution(file: SourceFile, entry?: string): boolean {
  const language = languageOf(file.path);
  if (!language) return unknownLanguageOf(file) !== undefined || asCode(file, entry) !== undefined;
  return definesOrReads(file.text, language, entry) || PARTS.test(withoutComments(file.text, language));
}

/** A notebook, or a solution that was saved without its ending or typed into a web form, as a file of code. */
export function asCode({ path, text }: SourceFile, entry: string | undefined): SourceFile | undefined {
  if (isNotebookName(path)) return notebookAsCode({ path, text });
  if (!isUnmarked(path) || unknownLanguageOf({ path, text })) return undefined;
  const code = /\.html?$/i.test(path) ? textOfPage(text) : text;
  if (definesOrReads(code, JAVASCRIPT, entry)) return { path: `${path}.js`, text: code };
  const isPython =
    /^(?:def \w+\(|import \w|from \S+ import |print\()/m.test(code) && definesOrReads(code, PYTHON, entry);
  return isPython ? { path: `${path}.py`, text: code.replaceAll("\u00a0", " ") } : undefined;
}

/** The language of code that we cannot run, by the file's ending or, if that says nothing, by its text. */
export function unknownLanguageOf({ path, text }: SourceFile): string | undefined {
  const isPasted = isUnmarked(path) && OTHER_STARTS.test(/\.html?$/i.test(path) ? textOfPage(text) : text);
  return isPasted ? "a language that its name does not tell" : foreignLanguageOf(path);
}

/** Whether a file's ending is that of no language, document or data that we know. */
export function hasUnknownEnding(path: string): boolean {
  const isText = /\.(?:te?xt|html?|rtf|tex|log|in|inp|input|out|ans|dat|data|tsv|ini|cfg|url|webloc)$/i.test(
    path,
  );
  return isUnmarked(path) && !isText && /[^/]\.[a-z]\w{0,7}$/i.test(path);
}

/** Whether a file's name leaves open what it holds. */
function isUnmarked(path: string): boolean {
  return !isCodeName(path) && !isAuxiliaryCode(path) && mayBeNeeded(path) && !OTHER_KINDS.test(path);
}

function definesOrReads(text: string, language: Language, entry: string | undefined): boolean {
  const code = withoutComments(text, language);
  return (
    language.reads.test(code) || (entry !== undefined && (language.defines?.(entry).test(code) ?? false))
  );
}

function textOfPage(page: string): string {
  const scripts = [...page.matchAll(/<script\b[^<>]*>([\s\S]*?)(?:<\/script>|$)/gi)].map(([, code]) => code);
  if (scripts.length > 0) return scripts.join("\n");
  const lines = page.replace(/(?:<br\b[^<>]*>|<\/(?:p|div|li|pre|h\d)>)\r?\n?/gi, "\n");
  const { decodeHTML }: typeof import("entities/decode") = createRequire(import.meta.url)("entities/decode");
  return decodeHTML(lines.replace(/<title>[^<]*|<[a-z/!][^<>]*>/gi, ""));
}

function withoutComments(text: string, language: Language): string {
  if (language === PYTHON) return text.replace(/#.*/g, "");
  return text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(["'])(?:\\.|(?!\1)[^\\\n]){0,200}\1/g, " ");
}

/** Whether a file's text shows that it reads a file or standard input. */
export function readsInput({ path, text }: SourceFile): boolean {
  const language = languageOf(path);
  return language?.reads.test(withoutComments(text, language)) ?? false;
}

/** How each language opens a file for writing. */
const WRITES =
  /\b(?:f(?:re)?)?open\s*\([^()\n]*,\s*(?:mode\s*=\s*)?["'][wax]|\b(?:write_text|(?:write|append)(?:Text)?File(?:Sync)?|createWriteStream|ofstream|FileWriter|FileOutputStream|Files\.write\w*|os\.Create|WriteFile|File::create|fs::write)\b|\bnew\s+Print(?:Writer|Stream)\s*\((?![^;]*System\.out)/;

/** Whether a file's text shows that it writes a file. */
export const writesFile = ({ text }: SourceFile) => WRITES.test(text);

const DOCUMENTS: [RegExp, string][] = [
  [/\.docx?$/i, "a Word file"],
  [/\.pdf$/i, "a PDF"],
  [/\.(?:odt|pages|pptx?|xlsx?)$/i, "a document"],
  [/\.(?:png|jpe?g|heic|gif)$/i, "a picture"],
  [/\.(?:url|webloc)$/i, "a link"],
];

/** What a file is, if it is no code but may hold some or lead to it. */
export function documentOf(path: string, text?: string): string | undefined {
  const [, document] = DOCUMENTS.find(([ending]) => ending.test(path)) ?? [];
  if (document || text === undefined || !isUnmarked(path)) return document;
  const targets = text.match(/<a\s[^<>]*|\burl=[^<>]*/gi) ?? [];
  const shown = /\.html?$/i.test(path) ? [textOfPage(text), ...targets].join() : text;
  return /\bhttps?:\/\/|\b(?:www\.|github\.com\/)/i.test(shown) ? "a link" : undefined;
}
