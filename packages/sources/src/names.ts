import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type { Tally } from "./tally.ts";

export type Naming = { nameEncoding?: string; tally: Pick<Tally, "warnings"> };

/** The encoding that is assumed when none is given. Both of these decode different bytes to different text. */
type Fallback = "cp437" | "windows-1252";

const iconv = (): typeof import("iconv-lite") => createRequire(import.meta.url)("iconv-lite");

export function parseNameEncoding(text: string): string {
  const { encodingExists, decode } = iconv();
  // iconv-lite also knows UTF-16 and base64, in which no archive stores names, so ASCII must decode to itself.
  if (encodingExists(text) && decode(Buffer.from("a/+.txt"), text) === "a/+.txt") return text;
  throw new Error("Expected an encoding such as shift_jis, gbk, big5, euc-kr, cp866, cp850 or windows-1251.");
}

/** Decodes a name whose encoding was not recorded. It is read as UTF-8 if it is valid as that. */
export function decodeName(bytes: Buffer, fallback: Fallback, { nameEncoding, tally }: Naming): string {
  if (isUtf8(bytes)) return bytes.toString();
  if (nameEncoding === undefined) tally.warnings.names++;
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

/** Normalises a member's name: puts `/` between its parts, and drops the `./` that `tar -c .` adds. */
export function memberName(stored: string, separator = /\\/g): string {
  const name = stored.includes("\\") ? stored.replace(separator, "/") : stored;
  return name.startsWith("./") ? name.slice(2) : name;
}
