import { view } from "./entry.ts";
import { readFully } from "./read-entry.ts";

export type ZipSource = Buffer | { fd: number; size: number };

const WINDOW_BYTES = 1 << 18;

/** Serves small neighbouring reads from one large one. What it returns is never overwritten. */
export class Window {
  #bytes: Uint8Array;
  #start = 0;

  constructor(readonly source: ZipSource) {
    this.#bytes = Buffer.isBuffer(source) ? source : new Uint8Array();
  }

  /** Shorter than `length` only at the end of the zip. */
  read(position: number, length: number): Uint8Array {
    const offset = this.#cover(position, length);
    return view(this.#bytes, offset, Math.min(length, this.#bytes.length - offset));
  }

  /** As `read`, but into `target`, since a view costs more than copying a header. Returns the bytes copied. */
  copy(position: number, length: number, target: Uint8Array, at = 0): number {
    const offset = this.#cover(position, length);
    const bytes = this.#bytes;
    const count = Math.min(length, bytes.length - offset);
    for (let index = 0; index < count; index++) target[at + index] = bytes[offset + index];
    return count;
  }

  /** Moves the window if need be, and returns where `position` lies in it. */
  #cover(position: number, length: number): number {
    const { source } = this;
    const end = this.#start + this.#bytes.length;
    if ((position < this.#start || position + length > end) && !Buffer.isBuffer(source)) {
      // Reading ahead pays only while entries follow one another, as they nearly always do.
      const follows = position >= this.#start && position <= end + WINDOW_BYTES;
      const wanted = Math.max(length, follows ? WINDOW_BYTES : 1024);
      const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(wanted, source.size - position)));
      this.#bytes = view(bytes, 0, readFully(source.fd, bytes, position));
      this.#start = position;
    }
    return Math.min(position - this.#start, this.#bytes.length);
  }

  *stream(position: number, length: number): Generator<Buffer> {
    for (let done = 0; done < length; done += 1 << 16)
      yield Buffer.from(this.read(position + done, Math.min(1 << 16, length - done)));
  }
}
