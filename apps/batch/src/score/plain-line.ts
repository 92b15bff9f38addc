/**
 * Reads the usual line of JSON Lines as the bytes that its input would have in a file, since parsing it as JSON costs
 * more than solving it. For example, `{"id":"a","rows":["S\\",".*"]}` has the id `a` and the bytes `S\`, a line end,
 * `.*` and a line end. No string or array is made for the rows.
 *
 * A plain line is an array of rows, or an object with perhaps an `id` and then `rows`. It is all printable ASCII, and
 * has no empty text. Any other line is left to `JSON.parse`.
 */

enum Byte {
  LineFeed = 0x0a,
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  Slash = 0x2f,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  OpenArray = 0x5b,
  Backslash = 0x5c,
  CloseArray = 0x5d,
  OpenObject = 0x7b,
  CloseObject = 0x7d,
  Tilde = 0x7e,
}

const ID_KEY = Buffer.from('"id"');
const ROWS_KEY = Buffer.from('"rows"');
/** A whole number with more digits may be spelt differently once it is parsed. */
const MOST_DIGITS = 15;

/** `bytes` are valid only until the next line is read. */
export type PlainLine = { id: string | undefined; bytes: Uint8Array };

export class PlainLineReader {
  /** The line is copied here, and its texts are unescaped to the start of the same buffer, behind the reading. */
  readonly #bytes = Buffer.allocUnsafeSlow(1 << 16);
  readonly #memory = this.#bytes.buffer;
  #from = 0;
  #to = 0;

  read(line: Uint8Array): PlainLine | undefined {
    const bytes = this.#bytes;
    if (line.length >= bytes.length) return undefined;
    bytes.set(line);
    // This stops every loop at the end of the line.
    bytes[line.length] = 0;
    this.#from = 0;
    this.#to = 0;

    let id: string | undefined;
    const isObject = this.#take(Byte.OpenObject);
    if (isObject && this.#takeKey(ID_KEY)) {
      const hasId = bytes[this.#from] === Byte.Quote ? this.#takeText() : this.#takeDigits();
      if (!hasId || !this.#take(Byte.Comma)) return undefined;
      id = bytes.toString("latin1", 0, this.#to);
      this.#to = 0;
    }
    if ((isObject && !this.#takeKey(ROWS_KEY)) || !this.#take(Byte.OpenArray)) return undefined;
    do {
      if (!this.#takeText()) return undefined;
      bytes[this.#to++] = Byte.LineFeed;
    } while (this.#take(Byte.Comma));
    if (!this.#take(Byte.CloseArray) || (isObject && !this.#take(Byte.CloseObject))) return undefined;
    return this.#from === line.length ? { id, bytes: new Uint8Array(this.#memory, 0, this.#to) } : undefined;
  }

  /** Each of these methods says whether the thing comes next. If so, it moves past it and any spaces after it. */
  #take(byte: Byte): boolean {
    if (this.#bytes[this.#from] !== byte) return false;
    this.#moveTo(this.#from + 1);
    return true;
  }

  #takeKey(key: Uint8Array): boolean {
    const bytes = this.#bytes;
    const from = this.#from;
    for (let index = 0; index < key.length; index++) if (bytes[from + index] !== key[index]) return false;
    if (bytes[from + key.length] !== Byte.Colon) return false;
    this.#moveTo(from + key.length + 1);
    return true;
  }

  #takeDigits(): boolean {
    const bytes = this.#bytes;
    const start = this.#from;
    let from = start;
    let to = 0;
    while (bytes[from] >= Byte.Zero && bytes[from] <= Byte.Nine) bytes[to++] = bytes[from++];
    if (to === 0 || to > MOST_DIGITS || (to > 1 && bytes[0] === Byte.Zero)) return false;
    this.#to = to;
    this.#moveTo(from);
    return true;
  }

  #takeText(): boolean {
    const bytes = this.#bytes;
    let from = this.#from;
    let to = this.#to;
    if (bytes[from++] !== Byte.Quote || bytes[from] === Byte.Quote) return false;
    for (let byte = bytes[from]; byte !== Byte.Quote; byte = bytes[from]) {
      if (byte === Byte.Backslash) {
        from = (from + 1) | 0;
        byte = bytes[from];
        if (byte !== Byte.Backslash && byte !== Byte.Slash) return false;
      } else if (byte < Byte.Space || byte > Byte.Tilde) return false;
      bytes[to] = byte;
      from = (from + 1) | 0;
      to = (to + 1) | 0;
    }
    this.#to = to;
    this.#moveTo(from + 1);
    return true;
  }

  #moveTo(from: number): void {
    let at = from;
    while (this.#bytes[at] === Byte.Space) at++;
    this.#from = at;
  }
}
