/** Builds output in a buffer that grows, so that a number or a name needs no string of its own on the way. */

export enum Byte {
  Quote = 0x22,
  Apostrophe = 0x27,
  Comma = 0x2c,
  Minus = 0x2d,
  Zero = 0x30,
  OpenArray = 0x5b,
  CloseArray = 0x5d,
}
/** A sign and the ten digits of a 32-bit integer. */
const LONGEST_INTEGER = 11;

/** A table with a 1 for each ASCII character that `pattern` matches. */
export function characterSet(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
}

export class ByteWriter {
  /** How many bytes have been written. Setting it to an earlier value takes back what came after. */
  length = 0;
  #bytes = Buffer.allocUnsafeSlow(1 << 12);

  byte(value: number): void {
    this.#reserve(1)[this.length++] = value;
  }

  bytes(values: Uint8Array): void {
    const bytes = this.#reserve(values.length);
    let at = this.length;
    // For a few bytes, a loop is quicker than `set`.
    for (let index = 0; index < values.length; index++) bytes[at++] = values[index];
    this.length = at;
  }

  text(text: string): void {
    this.length += this.#reserve(3 * text.length).write(text, this.length);
  }

  /** Writes `text` if all its characters are in `allowed`, and says whether it did. */
  textWithin(allowed: Uint8Array, text: string): boolean {
    const bytes = this.#reserve(text.length);
    let at = this.length;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= allowed.length || allowed[code] === 0) return false;
      bytes[at++] = code;
    }
    this.length = at;
    return true;
  }

  /** Writes what `String(value)` gives. */
  number(value: number): void {
    if ((value | 0) !== value) {
      this.text(String(value));
      return;
    }
    const bytes = this.#reserve(LONGEST_INTEGER);
    if (value < 0) bytes[this.length++] = Byte.Minus;
    let rest = Math.abs(value) >>> 0;
    let end = this.length + 1;
    for (let power = 10; power <= rest; power *= 10) end++;
    for (let at = end - 1; at >= this.length; at--) {
      bytes[at] = Byte.Zero + (rest % 10);
      rest = (rest / 10) >>> 0;
    }
    this.length = end;
  }

  /** Returns a copy of what has been written, and starts afresh. */
  take(): Uint8Array {
    const taken = new Uint8Array(this.#bytes.subarray(0, this.length));
    this.length = 0;
    return taken;
  }

  takeText(): string {
    const taken = this.#bytes.toString("utf8", 0, this.length);
    this.length = 0;
    return taken;
  }

  #reserve(more: number): Buffer {
    if (this.length + more > this.#bytes.length) {
      const larger = Buffer.allocUnsafeSlow(2 * (this.length + more));
      this.#bytes.copy(larger, 0, 0, this.length);
      this.#bytes = larger;
    }
    return this.#bytes;
  }
}
