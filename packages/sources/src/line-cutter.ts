/** Cuts chunks of bytes into lines. A line ends with LF, with CR, or with one or two CRs and then LF. */
import { viewsOf } from "./entry.ts";

const LF = 0x0a;
const CR = 0x0d;

/** Whether a byte is a character of ASCII that is no kind of space. */
export const isVisible = (byte: number) => byte > 0x20 && byte < 0x7f;

export class LineCutter {
  /** The start of a line that the chunks so far have not ended. It is dropped once it is too long. */
  #pending: Uint8Array[] = [];
  #pendingBytes = 0;
  /** A line end may straddle two chunks, so carriage returns at the end of one wait for the next. */
  #returns: Uint8Array = new Uint8Array();

  /** How many bytes have been cut, without the waiting returns. */
  #position = 0;

  /**
   * `onLine` gets undefined for a line of more than `longest` bytes, and is told where the line begins in the stream.
   * A caller that needs no bytes can give `onVisible`, which then takes most of the lines that begin visibly.
   */
  constructor(
    private readonly longest: number,
    private readonly onLine: (bytes: Uint8Array | undefined, position: number) => void,
    private readonly onVisible?: (position: number, length: number) => void,
  ) {}

  push(chunk: Buffer): void {
    const bytes = this.#returns.length > 0 ? Buffer.concat([this.#returns, chunk]) : chunk;
    let length = bytes.length;
    while (length > bytes.length - 2 && bytes[length - 1] === CR) length--;
    // The caller may reuse its chunk, so what waits for the next is copied.
    this.#returns = Buffer.from(bytes.subarray(length));
    const find = (byte: number, from: number) => {
      const at = bytes.indexOf(byte, from);
      return at < 0 ? length : at;
    };
    const view = viewsOf(bytes);
    let from = 0;
    for (let nextLf = -1, nextCr = -1; ; ) {
      if (nextLf < from) nextLf = find(LF, from);
      if (nextCr < from) nextCr = find(CR, from);
      const end = Math.min(nextLf, nextCr);
      if (end >= length) break;
      const isWhole = this.#pendingBytes === 0 && end - from <= this.longest;
      if (this.onVisible && isWhole && isVisible(bytes[from]))
        this.onVisible(this.#position + from, end - from);
      else this.#endLine(view(from, end - from), from);
      const endsWithLf = nextLf < length && nextLf - end <= 2 && (nextLf === end || bytes[nextLf - 1] === CR);
      from = (endsWithLf ? nextLf : end) + 1;
    }
    this.#position += length;
    this.#pendingBytes += length - from;
    if (this.#pendingBytes > this.longest) this.#pending = [];
    else if (length > from) this.#pending.push(Buffer.from(bytes.subarray(from, length)));
  }

  /** Ends the last line, which may be empty. */
  finish(): void {
    this.#endLine(new Uint8Array(), 0);
  }

  /** `from` is where the last part of the line begins in the current chunk. */
  #endLine(last: Uint8Array, from: number): void {
    const position = this.#position + from - this.#pendingBytes;
    if (this.#pendingBytes + last.length > this.longest) this.onLine(undefined, position);
    else this.onLine(this.#pendingBytes === 0 ? last : Buffer.concat([...this.#pending, last]), position);
    if (this.#pendingBytes === 0) return;
    this.#pending = [];
    this.#pendingBytes = 0;
  }
}
