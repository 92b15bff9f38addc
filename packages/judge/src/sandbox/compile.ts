/** Strips types without checking them. Sucrase keeps every line where it was, so errors need no source map. */
import { transform } from "sucrase";
import type { Program } from "../program/index.ts";
import type { Fault } from "./outcome.ts";

/** Each file as the text of a function expression that runs it and returns its own `oreRun`, if any. */
export type Compiled = { code: string; imports: Record<string, number> }[];

const STRICT = '"use strict";';
const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|`[^`]*`?|[(=]\s*\/.{1,80}?\/|(["'])(?:\\[\s\S]|(?!\1)[^\\\r\n])*(\1)?/g;
const NAMESPACE = /^[ \t]*(?:export[ \t]+)?(?:namespace|module)[ \t]+(\w+)[\w. \t]*\{/gm;

export function compile(program: Program): Compiled | Fault {
  const compiled: Compiled = [];
  for (const [file, { text, json, imports }] of program.entries()) {
    try {
      const source = text.replace(/\r+\n?/g, "\n").replace(/^#!/, "//");
      const body = json ? `module.exports = ${JSON.stringify(JSON.parse(source))}` : toScript(source);
      const awaits = file === 0 && body.startsWith(STRICT) && /\bawait\b/.test(body);
      // The inner function lets a script declare a `module` or `exports` of its own.
      const code =
        `(function (exports, require, module) { return (${awaits ? "async " : ""}function () {${body}\n` +
        `;return typeof oreRun === "function" ? oreRun : undefined }).call(exports) })`;
      compiled.push({ code, imports });
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      const line = openStringLine(text);
      if (loc && line <= loc.line) {
        return {
          kind: "compile-error",
          message: "SyntaxError: a string is not closed; a backslash in one is written \\\\",
          at: { file, line },
        };
      }
      const reason = error instanceof RangeError ? "the code is nested too deeply" : message;
      return {
        kind: "compile-error",
        message: `SyntaxError: ${reason.replace(/ \(\d+:\d+\)$/, "")}`,
        at: { file, line: loc?.line ?? 1 },
      };
    }
  }
  return compiled;
}

/** Sucrase lets a string run over line ends, and so blames a later line for the commonest slip here, "\". */
function openStringLine(text: string): number {
  for (const { 1: quote, 2: closing, index } of text.matchAll(COMMENT_OR_LITERAL)) {
    if (quote && !closing) return text.slice(0, index).split(/\r+\n?|\n/).length;
  }
  return Infinity;
}

function toScript(source: string): string {
  const stripped = transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  refuseLostNamespaces(source, stripped);
  if (!/\b(?:import|export)\b/.test(stripped)) return stripped;
  const module = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  // That transform forces strict mode, which is right only if it found an import or an export to rewrite.
  return module === STRICT + stripped ? stripped : module;
}

/** Sucrase drops a namespace silently, which is harmless only if it holds nothing but types. */
function refuseLostNamespaces(source: string, stripped: string): void {
  for (const { 0: opening, 1: name, index } of source.matchAll(NAMESPACE)) {
    if (stripped.includes(opening) || !new RegExp(`\\b${name}\\.\\w|=\\s*${name}\\b`).test(stripped))
      continue;
    const message = `namespace ${name} holds values, which are lost when types are stripped; use a plain object`;
    throw Object.assign(new SyntaxError(message), {
      loc: { line: source.slice(0, index).split("\n").length },
    });
  }
}
