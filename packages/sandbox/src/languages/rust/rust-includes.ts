/**
 * `include_str!` builds the input into the program, which would mean compiling again for each case. So it is
 * rewritten to read the file at run time, and a constant that holds it becomes a lazy static. Line numbers are
 * kept, so that errors still point at the learner's lines.
 */
import { posix } from "node:path";
import { INPUT_PATH } from "../../runtime.ts";

type Sources = Record<string, string>;

/** Matches `include_str!` or `include_bytes!`, and captures which it is and its argument. */
const INCLUDE = /\b(?:std::)?include_(str|bytes)!\s*\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
/** Matches a constant or static whose value includes a file, and captures its name, type and value. */
const CONSTANT = /\b(?:const|static)\s+(\w+)\s*:([^={}]{1,200})=([^;]{0,500}\binclude_(?:str|bytes)![^;]*);/g;
/** Matches comments, strings, imports and declarations, where a constant's name must not be rewritten. */
const INERT = String.raw`//.*|'"'|"(?:\\[^]|[^"\\])*"|\buse\s[^;]*;|\b(?:const|static)\s+\w+`;

export function includesFiles(sources: Sources): boolean {
  return Object.values(sources).some((text) => text.search(INCLUDE) >= 0);
}

export function readingWhenRun(sources: Sources): Sources {
  const names = Object.values(sources).flatMap((text) =>
    [...text.matchAll(CONSTANT)].map(([, name]) => name),
  );
  const uses = new RegExp(String.raw`${INERT}|\b((?:\w+::)*(?:${names.join("|") || "(?!)"}))\b`, "g");
  return mapped(sources, (text, path) =>
    replaceIncludes(
      text
        .replace(uses, (whole, name) => (name ? `(*${name})` : whole))
        .replace(CONSTANT, "static $1: std::sync::LazyLock<$2> = std::sync::LazyLock::new(|| $3);"),
      (kind, name) => {
        const place = name === undefined ? INPUT_PATH : posix.join(path, "..", name);
        const file = `std::env::var("HOME").unwrap() + ${JSON.stringify(`/${place}`)}`;
        const [read, boxed] = kind === "str" ? ["read_to_string", "str"] : ["read", "slice"];
        return `(&*Box::leak(std::fs::${read}(${file}).unwrap().into_boxed_${boxed}()))`;
      },
    ),
  );
}

/**
 * Points every include at the input. This is for a program that works on its input at compile time, and so must be
 * compiled for each case.
 */
export function includingInput(sources: Sources): Sources {
  const input = `concat!(env!("HOME"), "/${INPUT_PATH}")`;
  return mapped(sources, (text) => replaceIncludes(text, (kind) => `include_${kind}!(${input})`));
}

function replaceIncludes(text: string, replacement: (kind: string, name?: string) => string): string {
  return text.replace(
    INCLUDE,
    (whole, kind, argument) =>
      replacement(kind, /^\s*"([^"]*)"/.exec(argument)?.[1]) + whole.replace(/[^\n]/g, ""),
  );
}

function mapped(sources: Sources, change: (text: string, path: string) => string): Sources {
  return Object.fromEntries(Object.entries(sources).map(([path, text]) => [path, change(text, path)]));
}
