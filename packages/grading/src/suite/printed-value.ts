/**
 * Reads a list, an object or a boolean as languages print them: `[1,2]`, `(1, 2)`, `[ 'a', 'b' ]`, `{a=1}` or `True`.
 * A word without quotes may be text or a number, so each is read as what the right answer has in its place.
 */
import type { Json } from "@orecart/core/puzzle";

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[[\](){}]|[^\s,:=[\](){}]+/g;
const CLOSERS: Record<string, string | undefined> = { "[": "]", "(": ")", "{": "}" };
const WORDS = new Map<string, Json>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["none", null],
]);
/** Node prints these in place of what is deep or long. */
const LEFT_OUT = /\[(?:Array|Object)\]|\.\.\. \d+ more items?/;
const MOST_DEPTH = 100;

/** Returns undefined unless the whole text is one value. */
export function printedValue(text: string, like: Json | undefined): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    const tokens = LEFT_OUT.test(text) ? [] : (text.match(TOKEN) ?? []).reverse();
    const value = takeValue(tokens, like, 0);
    return tokens.length === 0 ? value : undefined;
  }
}

/** A contest's list has no brackets: its items are parted by spaces, and a list of lists has a line for each. */
export function bareList(text: string, like: readonly Json[]): Json | undefined {
  if (/^\s*[[({]/.test(text) && printedValue(text, like) !== undefined) return undefined;
  const lines = text.trim() === "" ? [] : text.trim().split(/\r?\n/);
  const isNested = like.some(Array.isArray);
  const holds = (pattern: RegExp) => like.some((item) => typeof item === "string" && pattern.test(item));
  const items = isNested || holds(/\s/) ? lines : (text.match(holds(/,/) ? /\S+/g : /[^\s,]+/g) ?? []);
  const values = items.map((item, at) => {
    const wanted = like[at];
    if (typeof wanted === "string") return item.trim();
    return (Array.isArray(wanted) ? bareList(item, wanted) : undefined) ?? printedValue(item, wanted);
  });
  return values.includes(undefined) ? undefined : (values as Json[]);
}

/** `tokens` are in reverse, and those of one value are taken from the end. */
function takeValue(tokens: string[], like: Json | undefined, depth: number): Json | undefined {
  const token = tokens.pop();
  if (token === undefined || /^[\])}]/.test(token) || depth > MOST_DEPTH) return undefined;
  const closer = CLOSERS[token[0]];
  if (!closer) return leafOf(token, like);
  const entries: [string, Json][] = [];
  while (tokens.at(-1) !== closer) {
    const key = closer === "}" ? unquoted(tokens.pop() ?? "") : String(entries.length);
    const value = takeValue(tokens, Object(like)[key], depth + 1);
    if (value === undefined) return undefined;
    entries.push([key, value]);
  }
  tokens.pop();
  return closer === "}" ? Object.fromEntries(entries) : entries.map(([, value]) => value);
}

function leafOf(token: string, like: Json | undefined): Json {
  if (/^["']/.test(token) || typeof like === "string") return unquoted(token);
  const word = WORDS.get(token.toLowerCase());
  if (word !== undefined) return word;
  return Number.isFinite(Number(token)) ? Number(token) : token;
}

function unquoted(token: string): string {
  const escapes: Record<string, string | undefined> = { n: "\n", t: "\t" };
  return /^(["']).*\1$/s.test(token)
    ? token.slice(1, -1).replace(/\\(.)/g, (_, character) => escapes[character] ?? character)
    : token;
}
