/**
 * Tells from its record's bytes that a member is a small plain file, which is neither skipped nor opened as an archive.
 * This is a shortcut: any other member is decoded, and may still turn out to be one.
 */
import { SMALL_MEMBER } from "../entry.ts";
import type { Window } from "../window.ts";
import { ELSEWHERE, ENCRYPTED, Extra, isLinkAt } from "./member.ts";
import { Central, Method } from "./records.ts";

const [DOT, SLASH, BACKSLASH, UNDERSCORE, SMALL_M] = Buffer.from("./\\_m");
/** Setting this bit makes a capital letter small. */
const SMALL = 0x20;
const ENDINGS = [".txt", ".in", ".json"].map((ending) => Buffer.from(ending));

export function isOrdinary({ words, bytes }: Window, at: number, largest: number): boolean {
  const method = words.getUint16(at + Central.Method, true);
  const nameStart = at + Central.Bytes;
  const nameEnd = nameStart + words.getUint16(at + Central.NameLength, true);
  return (
    (method === Method.Deflated || method === Method.Stored) &&
    !(words.getUint16(at + Central.Flags, true) & ENCRYPTED) &&
    !isLinkAt(bytes, at) &&
    words.getUint32(at + Central.Size, true) <= Math.min(largest, SMALL_MEMBER) &&
    words.getUint32(at + Central.StoredSize, true) <= SMALL_MEMBER &&
    words.getUint32(at + Central.Offset, true) !== ELSEWHERE &&
    !hasOtherName(words, nameEnd, nameEnd + words.getUint16(at + Central.ExtraLength, true)) &&
    isOrdinaryName(bytes, nameStart, nameEnd)
  );
}

function hasOtherName(words: DataView, start: number, end: number): boolean {
  for (let at = start; at + 4 <= end; at += 4 + words.getUint16(at + 2, true))
    if (words.getUint16(at, true) === Extra.UnicodePath) return true;
  return false;
}

/**
 * An ordinary name is ASCII, and its only dot begins one of the usual endings. Every system file has another dot, but
 * for `__MACOSX` and `node_modules`, which have an m after an underscore.
 */
function isOrdinaryName(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte === DOT) return hasEnding(bytes, at, end);
    if (byte > 0x7f || byte === BACKSLASH || (byte === UNDERSCORE && (bytes[at + 1] | SMALL) === SMALL_M))
      return false;
  }
  return end > start && bytes[end - 1] !== SLASH;
}

function hasEnding(bytes: Uint8Array, start: number, end: number): boolean {
  for (const ending of ENDINGS) {
    let same = 0;
    while (same < ending.length && bytes[start + same] === ending[same]) same++;
    if (same === ending.length) return start + same === end;
  }
  return false;
}
