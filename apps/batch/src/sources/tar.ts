import { Parser } from "tar/parse";
import type { ReadEntry } from "tar/read-entry";
import { Batcher, type Entries, fault } from "./entry.ts";
import { memberName } from "./names.ts";
import { openStream } from "./open.ts";
import { Unreadable } from "./read-entry.ts";
import { isSystemFile, leavesOut, markFolder, type Scope, skips } from "./scope.ts";
import { containerOf, isJsonLinesName } from "./sniff.ts";

/** A member up to this size is gathered whole. A larger one is streamed, since it may be an archive or too large. */
const SMALL = 1 << 16;
const FILES = new Set(["File", "OldFile", "ContiguousFile"]);
const FOLDERS = new Set(["Directory", "GNUDumpDir", "TapeVolumeHeader"]);

type Member = { entry: ReadEntry; parts: Buffer[]; missing: number; wanted: boolean };

/** Turns the parser's events into members that can be taken one by one. */
class Members {
  #queue: Member[] = [];
  #taken = 0;
  #failure: Error | undefined;
  #sawEnd = false;
  #closed = false;
  #ended = false;
  readonly #parser = new Parser({ strict: true, brotli: false, zstd: false });

  constructor(readonly chunks: AsyncIterator<Buffer>) {
    const parser = this.#parser;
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
      this.#closed = true;
    });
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
        // The parser would keep whatever follows the end. It is still read, for a gzip's checksum.
        if (!this.#closed) this.#parser.write(value);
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

export async function* readTar(archive: string, chunks: AsyncIterable<Buffer>, scope: Scope): Entries {
  const members = new Members(chunks[Symbol.asyncIterator]());
  const batcher = new Batcher();
  for (;;) {
    if (batcher.isFull) yield* batcher.flush();
    const member = members.take();
    if (member === undefined) {
      if (await members.feed()) continue;
      break;
    }
    const { entry, parts } = member;
    const inner = memberName(entry.path);
    const name = `${archive}/${inner}`;
    if (FOLDERS.has(entry.type) && !isSystemFile(inner)) markFolder(scope, batcher, name);
    if (FOLDERS.has(entry.type) || skips(scope, name, inner)) {
      member.wanted = false;
    } else if (!FILES.has(entry.type)) {
      member.wanted = false;
      if (!leavesOut(scope, name)) batcher.add(fault(name, describeMember(entry)));
    } else if (entry.size > Math.min(SMALL, scope.limits.maxFileSize)) {
      yield* batcher.flush();
      yield* openStream(name, members.stream(member), scope, { size: entry.size });
      member.wanted = false;
    } else if (member.missing === 0 || (await members.complete(member))) {
      const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
      if (containerOf(bytes, name) || isJsonLinesName(inner)) {
        yield* batcher.flush();
        yield* openStream(name, [bytes], scope);
      } else if (!leavesOut(scope, name)) batcher.add({ kind: "bytes", name, depth: scope.depth, bytes });
    }
  }
  yield* batcher.flush();
  members.throwIfBroken();
}

function describeMember({ type, linkpath }: ReadEntry): string {
  if (type === "SymbolicLink")
    return `a symbolic link to ${linkpath}, which is not followed inside an archive`;
  if (type === "Link")
    return `a hard link to ${linkpath}, which has the same content; tar --hard-dereference stores both`;
  return type === "FIFO" ? "a named pipe, not a file" : `a tar member of the type ${type}, not a plain file`;
}
