import type { Chunks } from "./chunks.ts";

/** Reads records from a stream of chunks. A record that lies within one chunk costs no copy and no promise. */
export class Reader {
  bytes: Buffer = Buffer.alloc(0);
  /** The same bytes, for reading numbers. */
  words: DataView = new DataView(new ArrayBuffer(0));
  /** The next byte to read. The caller moves it on. */
  at = 0;
  /** Why the stream ended early, if it did. */
  failure: unknown;
  readonly #chunks: Iterator<Buffer> | AsyncIterator<Buffer>;
  #before = 0;
  readonly #ahead: Buffer[] = [];

  constructor(chunks: Chunks) {
    this.#chunks =
      Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  }

  /** The position of `at`, counted from the start of the stream. */
  get position(): number {
    return this.#before + this.at;
  }

  get left(): number {
    return this.bytes.length - this.at;
  }

  /**
   * Reads on until at least `length` bytes are left. If the stream ends first, it keeps what there is and returns
   * false.
   */
  async fill(length: number): Promise<boolean> {
    if (this.left >= length) return true;
    const parts = this.left > 0 ? [this.bytes.subarray(this.at)] : [];
    let have = this.left;
    while (have < length) {
      const chunk = await this.#next();
      if (!chunk) break;
      // For a record that straddles two chunks, copy only the part of the second chunk that it needs.
      const taken = parts.length === 0 ? chunk : chunk.subarray(0, length - have);
      if (taken.length < chunk.length) this.#ahead.unshift(chunk.subarray(taken.length));
      parts.push(taken);
      have += taken.length;
    }
    this.#show(parts.length === 1 ? parts[0] : Buffer.concat(parts));
    return have >= length;
  }

  /** Returns the next bytes, at most `most` of them, or undefined at the end of the stream. */
  async take(most = Infinity): Promise<Buffer | undefined> {
    if (!(await this.fill(1))) return undefined;
    const taken = this.bytes.subarray(this.at, this.at + Math.min(most, this.left));
    this.at += taken.length;
    return taken;
  }

  /** Skips `length` bytes. Returns false if the stream ends first. */
  async skip(length: number): Promise<boolean> {
    for (let rest = length; rest > 0; ) {
      const taken = await this.take(rest);
      if (!taken) return false;
      rest -= taken.length;
    }
    return true;
  }

  async #next(): Promise<Buffer | undefined> {
    try {
      return this.#ahead.shift() ?? (await this.#chunks.next()).value;
    } catch (error) {
      this.failure = error;
      return undefined;
    }
  }

  #show(bytes: Buffer): void {
    this.#before += this.at;
    this.bytes = bytes;
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.at = 0;
  }
}
