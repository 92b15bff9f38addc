/**
 * Cuts chunks of a JSON array into its elements. It only counts brackets and quotes, and parses nothing, so a broken
 * element spoils no other and the parsing can be shared out.
 */
import { OrecartError } from "@orecart/core/puzzle";
import { Unreadable } from "../unreadable.ts";

enum Byte {
  LineFeed = 0x0a,
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  OpenArray = 0x5b,
  Backslash = 0x5c,
  CloseArray = 0x5d,
  OpenObject = 0x7b,
  CloseObject = 0x7d,
}

export class ArrayCutter {
  #depth = 0;
  #isClosed = false;
  #isInString = false;
  #isEscaped = false;
  #line = 1;
  /** The element that has begun: its line, and its bytes in earlier chunks, which are dropped once it is too long. */
  #open: { line: number; parts: Buffer[]; size: number } | undefined;

  /** `onElement` gets undefined for an element of more than `longest` bytes. */
  constructor(
    private readonly longest: number,
    private readonly onElement: (bytes: Buffer | undefined, line: number) => void,
  ) {}

  push(chunk: Buffer): void {
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === Byte.LineFeed) this.#line++;
      if (this.#isInString) {
        // No string has a line end in it, so one whose quote is missing stops there.
        this.#isInString = byte !== Byte.LineFeed && (this.#isEscaped || byte !== Byte.Quote);
        this.#isEscaped = !this.#isEscaped && byte === Byte.Backslash;
      } else if (byte <= Byte.Space) continue;
      else if (this.#isClosed) {
        const reason = "found more after the JSON array, and did not read it";
        throw new OrecartError("syntax", reason, { line: this.#line });
      } else if (this.#depth === 1 && (byte === Byte.Comma || byte === Byte.CloseArray)) {
        this.#endElement(chunk.subarray(from, at));
        this.#isClosed = byte === Byte.CloseArray;
      } else {
        if (this.#depth === 1 && !this.#open) {
          this.#open = { line: this.#line, parts: [], size: 0 };
          from = at;
        }
        if (byte === Byte.Quote) this.#isInString = true;
        else if (byte === Byte.OpenArray || byte === Byte.OpenObject) this.#depth++;
        else if ((byte === Byte.CloseArray || byte === Byte.CloseObject) && this.#depth > 1) this.#depth--;
      }
    }
    this.#keep(chunk.subarray(from));
  }

  finish(): void {
    if (this.#isClosed) return;
    const line = this.#open?.line ?? this.#line;
    throw new Unreadable(
      "truncated",
      `the JSON array is never closed, so nothing was read from line ${line} on`,
    );
  }

  #keep(bytes: Buffer): void {
    const open = this.#open;
    if (!open) return;
    open.size += bytes.length;
    if (open.size > this.longest) open.parts = [];
    else open.parts.push(bytes);
  }

  #endElement(last: Buffer): void {
    this.#keep(last);
    const open = this.#open;
    this.#open = undefined;
    if (open) this.onElement(open.size > this.longest ? undefined : Buffer.concat(open.parts), open.line);
  }
}
