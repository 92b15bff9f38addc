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
export type Place = { line?: number; column?: number };

const BRAND = Symbol.for("orecart.error");

export class OrecartError extends Error {
  readonly code: OrecartErrorCode;
  /** The message without its place. */
  readonly reason: string;
  readonly line?: number;
  readonly column?: number;

  constructor(code: OrecartErrorCode, reason: string, { line, column }: Place = {}) {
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
