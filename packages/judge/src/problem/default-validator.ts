/** The default output validator of the problem package format. It works on bytes, each read as one character. */
import { shortened } from "@orecart/messages";

type Flags = { isCaseSensitive: boolean; isSpaceSensitive: boolean; absolute?: number; relative?: number };

const SPACE = String.raw`[ \f\n\r\t\v]`;
const FLOAT = /^[+-]?(?:\d*\.\d+|\d+\.?)(?:e[+-]?\d+)?$/i;
/** A token is cut to this many characters in a message. */
const LONGEST_SHOWN = 60;

/** It throws an error for a flag that it does not know, since the package then asks for something else. */
export function parseValidatorFlags(args: readonly string[]): Flags {
  const flags: Flags = { isCaseSensitive: false, isSpaceSensitive: false };
  for (let at = 0; at < args.length; at++) {
    const flag = args[at];
    const [isTolerance, kind] = /^float_(?:(absolute|relative)_)?tolerance$/.exec(flag) ?? [];
    if (flag === "case_sensitive") flags.isCaseSensitive = true;
    else if (flag === "space_change_sensitive") flags.isSpaceSensitive = true;
    else if (!isTolerance) throw new Error(`the default validator has no flag ${flag}`);
    else if (!FLOAT.test(args[++at] ?? "")) throw new Error(`${flag} is not followed by a number`);
    else
      for (const each of kind ? [kind] : ["absolute", "relative"])
        Object.assign(flags, { [each]: Number(args[at]) });
  }
  return flags;
}

/** Describes the first difference, or returns undefined if the output is right. */
export function findDifference(output: Buffer, answer: Buffer, flags: Flags): string | undefined {
  if (output.equals(answer)) return undefined;
  const [given, wanted] = [new Tokens(output), new Tokens(answer)];
  for (;;) {
    const [got, expected] = [given.next(), wanted.next()];
    if (flags.isSpaceSensitive && got.space !== expected.space)
      return `line ${given.line}: expected the spacing ${JSON.stringify(shown(expected.space))} but got ${JSON.stringify(shown(got.space))}`;
    if (got.token === "" && expected.token === "") return undefined;
    if (!isSameToken(got.token, expected.token, flags))
      return `line ${given.line}: expected ${shown(expected.token) || "nothing more"} but got ${shown(got.token) || "nothing more"}`;
  }
}

function isSameToken(got: string, expected: string, { isCaseSensitive, absolute, relative }: Flags): boolean {
  if (got === expected) return true;
  if ((absolute ?? relative) !== undefined && FLOAT.test(expected)) {
    const error = FLOAT.test(got) ? Math.abs(Number(got) - Number(expected)) : Number.NaN;
    return error <= (absolute ?? -1) || error <= (relative ?? Number.NaN) * Math.abs(Number(expected));
  }
  const lower = (text: string) => text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  return !isCaseSensitive && lower(got) === lower(expected);
}

const shown = (bytes: string) =>
  shortened(Buffer.from(bytes.slice(0, 1000), "latin1").toString(), LONGEST_SHOWN);

class Tokens {
  readonly #pattern = new RegExp(`(${SPACE}*)([^${SPACE.slice(1)}*)`, "y");
  readonly #text: string;
  #start = 0;

  constructor(bytes: Buffer) {
    this.#text = bytes.toString("latin1");
  }

  /** The line of the last token, counted from 1. */
  get line(): number {
    return this.#text.slice(0, this.#start).split("\n").length;
  }

  /** At the end, the token is empty. */
  next(): { space: string; token: string } {
    const { 1: space, 2: token, index } = this.#pattern.exec(this.#text) as RegExpExecArray;
    this.#start = token === "" ? index : index + space.length;
    return { space, token };
  }
}
