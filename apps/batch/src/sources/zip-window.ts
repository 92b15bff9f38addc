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
    const { source } = this;
    const end = this.#start + this.#bytes.length;
    if (!Buffer.isBuffer(source) && (position < this.#start || position + length > end)) {
      // Reading ahead pays only while entries follow one another, as they nearly always do.
      const follows = position >= this.#start && position <= end + WINDOW_BYTES;
      const wanted = Math.max(length, follows ? WINDOW_BYTES : 1024);
      const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(wanted, source.size - position)));
      this.#bytes = view(bytes, 0, readFully(source.fd, bytes, position));
      this.#start = position;
    }
    const offset = Math.min(position - this.#start, this.#bytes.length);
    return view(this.#bytes, offset, Math.min(length, this.#bytes.length - offset));
  }

  *stream(position: number, length: number): Generator<Buffer> {
    for (let done = 0; done < length; done += 1 << 16)
      yield Buffer.from(this.read(position + done, Math.min(1 << 16, length - done)));
  }
}
