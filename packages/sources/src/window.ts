import { view } from "./entry.ts";
import { readFully } from "./read-entry.ts";

/** Bytes that can be read at any position. */
export type Source = Uint8Array | { fd: number; size: number };

export function sizeOf(source: Source): number {
  return source instanceof Uint8Array ? source.length : source.size;
}

export const WINDOW_BYTES = 1 << 16;

/**
 * Serves small neighbouring reads from one large read. The bytes that it gives are valid until the window next
 * moves.
 */
export class Window {
  bytes: Buffer = Buffer.alloc(0);
  /** The same bytes, for reading numbers. */
  words: DataView = new DataView(new ArrayBuffer(0));
  #buffer: Uint8Array;
  #start = 0;
  #text: string | undefined;

  /** It reads into `buffer` for as long as that is large enough. */
  constructor(
    readonly source: Source,
    buffer: Uint8Array = new Uint8Array(),
  ) {
    this.#buffer = buffer;
    if (source instanceof Uint8Array) this.#show(source, 0);
  }

  /**
   * Moves the window, if necessary, to cover `length` bytes from `position`. Returns where `position` lies in
   * `bytes`, or -1 if the source ends too soon.
   */
  cover(position: number, length: number): number {
    const { source } = this;
    const end = this.#start + this.bytes.length;
    if (position >= this.#start && position + length <= end) return position - this.#start;
    if (source instanceof Uint8Array || position < 0 || position + length > source.size) return -1;
    // Reading ahead pays only while entries follow one another, as they nearly always do.
    const follows = this.bytes.length > 0 && position >= this.#start && position <= end + WINDOW_BYTES;
    const wanted = Math.min(Math.max(length, follows ? WINDOW_BYTES : 1024), source.size - position);
    if (wanted > this.#buffer.length) this.#buffer = new Uint8Array(wanted);
    this.#show(
      view(this.#buffer, 0, readFully(source.fd, view(this.#buffer, 0, wanted), position)),
      position,
    );
    return this.bytes.length < length ? -1 : 0;
  }

  /** Returns `length` bytes from `position`, or fewer if the source ends first. */
  read(position: number, length: number): Uint8Array {
    const count = Math.min(length, sizeOf(this.source) - position);
    const at = count > 0 ? this.cover(position, count) : -1;
    return at < 0 ? new Uint8Array() : new Uint8Array(this.words.buffer, this.words.byteOffset + at, count);
  }

  /**
   * Returns a part of `bytes` as text, if it is ASCII. Decoding each of many names by itself is slow, so they are cut from
   * the text of a whole window.
   */
  ascii(start: number, end: number): string | undefined {
    const { bytes } = this;
    let bits = 0;
    for (let at = start; at < end; at++) bits |= bytes[at];
    if (bits > 0x7f || bytes.length > WINDOW_BYTES) return undefined;
    this.#text ??= bytes.toString("latin1");
    return this.#text.slice(start, end);
  }

  /** Yields a range in chunks. They are copies, so they stay valid when the window moves. */
  *stream(position: number, length: number): Generator<Buffer> {
    const end = Math.min(position + length, sizeOf(this.source));
    for (let at = position; at < end; at += 1 << 16)
      yield Buffer.from(this.read(at, Math.min(1 << 16, end - at)));
  }

  #show(bytes: Uint8Array, start: number): void {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#start = start;
    this.#text = undefined;
  }
}
