/** Reads one record of a zip's central directory. */
import { memberName, type Naming, readMemberName } from "../names.ts";
import type { Window } from "../window.ts";
import { Central, Method, read64 } from "./records.ts";

export type Member = {
  name: string;
  flags: number;
  method: number;
  deflated: boolean;
  crc: number;
  size: number;
  storedSize: number;
  /** The position of the member's local header. */
  offset: number;
  isLink: boolean;
  /** The position of its record in the directory, and that record's length. */
  position: number;
  length: number;
};

export enum Extra {
  Zip64 = 1,
  UnicodePath = 0x7075,
}
/** In a field of 32 bits, this says that the value is in the Zip64 extra field. */
export const ELSEWHERE = 0xffffffff;
/** The code of Unix in the field that names the system on which a member was zipped. */
const UNIX = 3;
/** The top four bits of the Unix mode of a symbolic link. */
const LINK_MODE = 0xa;

/** The bit in a member's flags that says it is encrypted. */
export const ENCRYPTED = 1;

export const isLinkAt = (bytes: Uint8Array, at: number) =>
  bytes[at + Central.System] === UNIX && bytes[at + Central.Attributes + 3] >> 4 === LINK_MODE;

/** Moves the window over the record at `position`. Returns where it then lies, or -1 if there is no whole record. */
export function coverRecord(window: Window, position: number): number {
  const at = window.cover(position, Central.Bytes);
  if (at < 0 || window.words.getUint32(at, true) !== Central.Signature) return -1;
  return window.cover(position, recordLength(window.words, at));
}

export function recordLength(words: DataView, at: number): number {
  const lengths =
    words.getUint16(at + Central.NameLength, true) + words.getUint16(at + Central.ExtraLength, true);
  return Central.Bytes + lengths + words.getUint16(at + Central.CommentLength, true);
}

export function readMember(window: Window, position: number, naming: Naming): Member | undefined {
  const at = coverRecord(window, position);
  if (at < 0) return undefined;
  const { words, bytes } = window;
  const method = words.getUint16(at + Central.Method, true);
  const storedSize = words.getUint32(at + Central.StoredSize, true);
  const member: Member = {
    name: "",
    flags: words.getUint16(at + Central.Flags, true),
    method,
    // Some zippers call an empty file deflated, and store nothing at all.
    deflated: method === Method.Deflated && storedSize > 0,
    crc: words.getUint32(at + Central.Crc, true),
    size: words.getUint32(at + Central.Size, true),
    storedSize,
    offset: words.getUint32(at + Central.Offset, true),
    isLink: isLinkAt(bytes, at),
    position,
    length: recordLength(words, at),
  };
  const nameStart = at + Central.Bytes;
  const nameEnd = nameStart + words.getUint16(at + Central.NameLength, true);
  const extraLength = words.getUint16(at + Central.ExtraLength, true);
  if (extraLength > 0) readExtra(member, window, nameStart, nameEnd, nameEnd + extraLength);
  const ascii = window.ascii(nameStart, nameEnd);
  member.name ||=
    ascii === undefined ? readMemberName(bytes, nameStart, nameEnd, "cp437", naming) : memberName(ascii);
  return member;
}

function readExtra(
  member: Member,
  { words, bytes }: Window,
  nameStart: number,
  nameEnd: number,
  end: number,
): void {
  for (let at = nameEnd; at + 4 <= end; ) {
    const id = words.getUint16(at, true);
    let from = at + 4;
    at = from + words.getUint16(at + 2, true);
    if (at > end) return;
    if (id === Extra.Zip64) {
      for (const field of ["size", "storedSize", "offset"] as const) {
        if (member[field] !== ELSEWHERE || from + 8 > at) continue;
        member[field] = read64(words, from);
        from += 8;
      }
    } else if (id === Extra.UnicodePath && at > from + 5 && bytes[from] === 1) {
      // The CRC shows that no tool has renamed the entry since.
      const { crc32 } = process.getBuiltinModule("node:zlib");
      const isCurrent = words.getUint32(from + 1, true) === crc32(bytes.subarray(nameStart, nameEnd));
      if (isCurrent) member.name = memberName(bytes.toString("utf8", from + 5, at));
    }
  }
}
