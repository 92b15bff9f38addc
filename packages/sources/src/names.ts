import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type { Tally } from "./tally.ts";

export type Naming = { nameEncoding?: string; tally: Pick<Tally, "odd"> };

/** What stands in when the encoding is not given. Each gives different names different text. */
type Fallback = "cp437" | "windows-1252";

const iconv = (): typeof import("iconv-lite") => createRequire(import.meta.url)("iconv-lite");

export function parseNameEncoding(text: string): string {
  const { encodingExists, decode } = iconv();
  // The library also knows UTF-16 and base64, in which no archive's names are stored.
  if (encodingExists(text) && decode(Buffer.from("a/+.txt"), text) === "a/+.txt") return text;
  throw new Error("Expected an encoding such as shift_jis, gbk, big5, euc-kr, cp866, cp850 or windows-1251.");
}

/** A name stored with no word of its encoding: UTF-8 if it can be. */
export function decodeName(bytes: Buffer, fallback: Fallback, { nameEncoding, tally }: Naming): string {
  if (isUtf8(bytes)) return bytes.toString();
  if (nameEncoding === undefined) tally.odd.names++;
  return iconv().decode(bytes, nameEncoding ?? fallback);
}

/** The name of an archive's member, which is stored from `start` to `end`. */
export function readMemberName(
  bytes: Buffer,
  start: number,
  end: number,
  fallback: Fallback,
  naming: Naming,
): string {
  const text = bytes.toString(undefined, start, end);
  if (!text.includes("\ufffd")) return memberName(text);
  const stored = bytes.subarray(start, end);
  const name = decodeName(stored, fallback, naming);
  if (naming.nameEncoding !== undefined || isUtf8(stored)) return memberName(name);
  // In Shift-JIS, GBK and Big5, the byte of a backslash may be the second half of a character.
  return memberName(name, /(?<![^\0-\x7f])\\/g);
}

/** With `/` between its parts, and without the `./` that `tar -c .` adds. */
export function memberName(stored: string, separator = /\\/g): string {
  const name = stored.includes("\\") ? stored.replace(separator, "/") : stored;
  return name.startsWith("./") ? name.slice(2) : name;
}
