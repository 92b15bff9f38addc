/** Walks a zip's central directory, which alone says what the zip holds. */
import type { Naming } from "../names.ts";
import { Unreadable } from "../unreadable.ts";
import { type Source, Window } from "../window.ts";
import { findDirectory, WRAP } from "./end.ts";
import { coverRecord, type Member, readMember, recordLength } from "./member.ts";
import { isOrdinary } from "./ordinary-member.ts";
import { Central, Local } from "./records.ts";

/** Is told the position of a member's record and of its header, and its size. It returns whether it wants another. */
type OrdinaryTaker = (position: number, offset: number, size: number) => boolean;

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

  /** How many members have been taken. */
  get taken(): number {
    return this.#taken;
  }

  next(): Member | undefined {
    const window = this.#window;
    const member = readMember(window, this.#position, this.naming);
    if (!member) {
      const at = window.cover(this.#position, Central.Bytes);
      const isCutShort = at >= 0 && window.words.getUint32(at, true) === Central.Signature;
      if (this.#taken >= this.count && !isCutShort) return undefined;
      throw this.#damaged();
    }
    member.offset += this.#shift;
    if (this.#headers) {
      const at = coverRecord(window, this.#position);
      const name = window.bytes.subarray(
        at + Central.Bytes,
        at + Central.Bytes + window.words.getUint16(at + Central.NameLength, true),
      );
      member.offset = this.#unwrap(member.offset, this.#headers, name);
    }
    this.#position += member.length;
    this.#taken++;
    return member;
  }

  /** Takes members for as long as they are ordinary and at most `largest` bytes, and makes no name or object for them. */
  takeOrdinary(largest: number, take: OrdinaryTaker): void {
    const window = this.#window;
    for (let isWanted = !this.#headers; isWanted; ) {
      const position = this.#position;
      const at = coverRecord(window, position);
      if (at < 0 || !isOrdinary(window, at, largest)) return;
      const { words } = window;
      this.#position += recordLength(words, at);
      this.#taken++;
      isWanted = take(
        position,
        words.getUint32(at + Central.Offset, true) + this.#shift,
        words.getUint32(at + Central.Size, true),
      );
    }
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
