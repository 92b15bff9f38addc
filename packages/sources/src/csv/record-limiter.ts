/** Finds where a CSV file's records end, so that one which is too large can be dropped before the parser holds it. */

const [QUOTE, LINE_FEED, RETURN] = [0x22, 0x0a, 0x0d];

/** What stands for a record that was dropped, followed by the number of lines that it took. No text holds a NUL. */
export const DROPPED = "\0dropped ";

export class RecordLimiter {
  /** `closing` follows a quote inside quotes, which either ends them or is the first of two. */
  #state: "start" | "plain" | "quoted" | "closing" = "start";
  #parts: Buffer[] = [];
  #size = 0;
  #lines = 1;

  constructor(
    private readonly delimiter: number,
    private readonly longest: number,
  ) {}

  /** Returns the records that have ended, as they were written. */
  push(chunk: Buffer): Buffer {
    const ended: Buffer[] = [];
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (this.#state === "quoted") {
        if (byte === QUOTE) this.#state = "closing";
        else if (byte === LINE_FEED) this.#lines++;
      } else if (byte === QUOTE && this.#state !== "plain") this.#state = "quoted";
      else if (byte === LINE_FEED || byte === RETURN) {
        this.#keep(chunk.subarray(from, at));
        ended.push(...this.#take());
        from = at;
        this.#state = "start";
      } else this.#state = byte === this.delimiter ? "start" : "plain";
    }
    this.#keep(chunk.subarray(from));
    return Buffer.concat(ended);
  }

  /** Returns the last record. One whose quote is never closed stays open, for the parser to report. */
  finish(): Buffer {
    const isLost = this.#state === "quoted" && this.#size > this.longest;
    return isLost ? Buffer.from('\n"') : Buffer.concat(this.#take());
  }

  #keep(bytes: Buffer): void {
    this.#size += bytes.length;
    // The first byte is the end of the line before.
    if (this.#size <= this.longest) this.#parts.push(bytes);
    else this.#parts = [(this.#parts[0] ?? bytes).subarray(0, 1)];
  }

  #take(): Buffer[] {
    const parts =
      this.#size > this.longest ? [...this.#parts, Buffer.from(DROPPED + this.#lines)] : this.#parts;
    [this.#parts, this.#size, this.#lines] = [[], 0, 1];
    return parts;
  }
}
