/** The error that every puzzle throws, and the wording with which its messages show what was found. */

/** Stable names for what went wrong. Later versions may add to them. */
export type OrecartErrorCode =
  | "bad-input"
  | "bad-option"
  | "empty"
  | "ragged"
  | "unknown-character"
  | "no-start"
  | "many-starts"
  | "too-large"
  | "too-many-switches"
  | "syntax"
  | "duplicate"
  | "overflow"
  | "ambiguous"
  | "not-text"
  | "does-not-fit"
  | "undecided";

/** A place in the input. Both numbers count from 1. */
export type TextPosition = { line?: number; column?: number };

const BRAND = Symbol.for("orecart.error");

export class OrecartError extends Error {
  readonly code: OrecartErrorCode;
  /** The message without its place. */
  readonly reason: string;
  readonly line?: number;
  readonly column?: number;

  constructor(code: OrecartErrorCode, reason: string, { line, column }: TextPosition = {}) {
    const place = column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
    super(line === undefined ? reason : `${place}: ${reason}`);
    this.name = "OrecartError";
    this.code = code;
    this.reason = reason;
    this.line = line;
    this.column = column;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Keeps `instanceof` true in a program that loads both the ESM and the CommonJS build. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must keep the ordinary test
    if (this !== OrecartError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/** The character at `index` as an error shows it: quoted if visible, with its code point unless ASCII. */
export function describeCharacter(text: string, index: number): string {
  const code = text.codePointAt(index);
  if (code === undefined) return "the end of the line";
  if (code === 0x20) return "a space";
  if (code === 0x09) return "a tab";
  const character = String.fromCodePoint(code);
  if (code > 0x20 && code < 0x7f) return `'${character}'`;
  const point = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `'${character}' (${point})` : point;
}

/** Any argument as an error shows it, briefly. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Writes a count with its noun, as in `1 row` or `2 rows`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
