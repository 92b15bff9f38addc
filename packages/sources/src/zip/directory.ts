/** Walks a zip's central directory, which alone says what the zip holds. */
import { crc32 } from "node:zlib";
import { memberName, type Naming, readMemberName } from "../names.ts";
import { Unreadable } from "../unreadable.ts";
import { type Source, Window } from "../window.ts";
import { findDirectory, WRAP } from "./end.ts";
import { Central, Local, Method, read64 } from "./records.ts";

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
};

enum Extra {
  Zip64 = 1,
  UnicodePath = 0x7075,
}
/** In a field of 32 bits, this says that the value is in the Zip64 extra field. */
const ELSEWHERE = 0xffffffff;
/** The code of Unix in the field that names the system on which a member was zipped. */
const UNIX = 3;
/** The top four bits of the Unix mode of a symbolic link. */
const LINK_MODE = 0xa;

export class Directory {
  /** How many members the zip says it has. The Mac's own zipper lets this wrap at 65,536, so there may be more. */
  readonly count: number;
  readonly #window: Window;
  readonly #shift: number;
  /** Reads the local headers of a zip whose offsets wrap. */
  readonly #headers: Window | undefined;
  #lastOffset = -1;
  #position: number;
  #taken = 0;

  constructor(
    source: Source,
    private readonly naming: Naming,
  ) {
    this.#window = new Window(source);
    const location = findDirectory(this.#window);
    ({ start: this.#position, count: this.count, shift: this.#shift } = location);
    this.#headers = location.wraps ? new Window(source) : undefined;
  }

  next(): Member | undefined {
    const window = this.#window;
    let at = window.cover(this.#position, Central.Bytes);
    if (at < 0 || window.words.getUint32(at, true) !== Central.Signature) {
      if (this.#taken >= this.count) return undefined;
      throw this.#damaged();
    }
    const nameLength = window.words.getUint16(at + Central.NameLength, true);
    const extraLength = window.words.getUint16(at + Central.ExtraLength, true);
    const length =
      Central.Bytes + nameLength + extraLength + window.words.getUint16(at + Central.CommentLength, true);
    at = window.cover(this.#position, length);
    if (at < 0) throw this.#damaged();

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
      isLink: bytes[at + Central.System] === UNIX && bytes[at + Central.Attributes + 3] >> 4 === LINK_MODE,
    };
    const nameStart = at + Central.Bytes;
    const nameEnd = nameStart + nameLength;
    if (extraLength > 0) readExtra(member, window, nameStart, nameEnd, nameEnd + extraLength);
    member.name ||= readMemberName(bytes, nameStart, nameEnd, "cp437", this.naming);
    member.offset += this.#shift;
    if (this.#headers)
      member.offset = this.#unwrap(member.offset, this.#headers, bytes.subarray(nameStart, nameEnd));
    this.#position += length;
    this.#taken++;
    return member;
  }

  /** Members follow one another, so the real offset is the first after the last that has this member's header. */
  #unwrap(wrapped: number, headers: Window, name: Uint8Array): number {
    for (let offset = wrapped; offset < this.#position; offset += WRAP) {
      if (offset <= this.#lastOffset) continue;
      const header = Buffer.from(headers.read(offset, Local.Bytes + name.length));
      if (!header.subarray(Local.Bytes).equals(name) || header.readUInt32LE() !== Local.Signature) continue;
      this.#lastOffset = offset;
      return offset;
    }
    return wrapped;
  }

  #damaged(): Unreadable {
    return new Unreadable(
      "damaged",
      `the zip's directory is damaged: it breaks off after ${this.#taken} of ${this.count} entries`,
    );
  }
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
      const isCurrent = words.getUint32(from + 1, true) === crc32(bytes.subarray(nameStart, nameEnd));
      if (isCurrent) member.name = memberName(bytes.toString("utf8", from + 5, at));
    }
  }
}
