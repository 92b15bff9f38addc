import { Parser } from "tar/parse";
import type { ReadEntry } from "tar/read-entry";
import { Unreadable } from "./unreadable.ts";

const BLOCK = 512;

type Member = { entry: ReadEntry; parts: Buffer[]; missing: number; wanted: boolean };

/** Turns the parser's events into members that can be taken one by one. */
export class Members {
  #queue: Member[] = [];
  #taken = 0;
  #failure: Error | undefined;
  #sawEnd = false;
  #ended = false;
  #offset = 0;
  /** Unset after an end marker. */
  #parser: Parser | undefined = this.#newParser();

  constructor(readonly chunks: AsyncIterator<Buffer>) {}

  #newParser(): Parser {
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    const add = (entry: ReadEntry) => {
      const member: Member = { entry, parts: [], missing: entry.ignore ? 0 : entry.size, wanted: true };
      this.#sawEnd = false;
      if (!this.#failure) this.#queue.push(member);
      entry.on("data", (part: Buffer) => {
        member.missing -= part.length;
        if (member.wanted) member.parts.push(part);
      });
    };
    parser.on("entry", add).on("ignoredEntry", add);
    parser.on("nullBlock", () => {
      this.#sawEnd = true;
    });
    parser.on("error", (error: Error) => {
      this.#failure ??= new Unreadable(`the tar is damaged: ${error.message.replace(/^TAR_\w+: /, "")}`);
    });
    parser.on("eof", () => {
      this.#parser = undefined;
    });
    return parser;
  }

  /**
   * A parser stops at an end marker, but joined or damaged tars go on after one. So a chunk is cut wherever
   * data follows a block that may be blank, and a new parser starts there if the last has ended.
   */
  #write(chunk: Buffer): void {
    let from = 0;
    const first = (BLOCK - (this.#offset % BLOCK)) % BLOCK;
    for (let at = first; at < chunk.length; at += BLOCK) {
      if (chunk[at] === 0 || (at > first && chunk[at - BLOCK] !== 0)) continue;
      if (at > from) this.#parser?.write(chunk.subarray(from, at));
      from = at;
      if (this.#parser) continue;
      this.#parser = this.#newParser();
      this.#sawEnd = false;
    }
    this.#parser?.write(chunk.subarray(from));
    this.#offset += chunk.length;
  }

  take(): Member | undefined {
    if (this.#taken < this.#queue.length) return this.#queue[this.#taken++];
    this.#queue = [];
    this.#taken = 0;
    return undefined;
  }

  /** Parses one more chunk, and says whether there was one. */
  async feed(): Promise<boolean> {
    if (this.#ended || this.#failure) return false;
    try {
      const { done, value } = await this.chunks.next();
      if (!done) {
        this.#write(value);
        return true;
      }
      if (!this.#sawEnd) this.#failure = new Unreadable("the tar is truncated");
    } catch (error) {
      this.#failure = error as Error;
    }
    this.#ended = true;
    return false;
  }

  /** Waits for all of a member. False means that the archive broke off first. */
  async complete(member: Member): Promise<boolean> {
    while (member.missing > 0) if (!(await this.feed())) return false;
    return true;
  }

  async *stream(member: Member): AsyncGenerator<Buffer> {
    do yield* member.parts.splice(0);
    while ((member.missing > 0 && (await this.feed())) || member.parts.length > 0);
    if (member.missing > 0) throw new Unreadable("the archive around it breaks off here");
  }

  throwIfBroken(): void {
    if (this.#failure) throw this.#failure;
  }
}
