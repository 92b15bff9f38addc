/**
 * Finds the content of a hard link, which a tar stores only under an earlier name. Most tars have no link, so nothing is
 * indexed until one is met. Then a second reader goes over the tar from its start, and keeps each file's data by its
 * name. It stops at the link and goes on from there for the next, so the tar is read at most twice.
 */
import { causeOf, formatBytes } from "@orecart/messages";
import { type Chunks, peek } from "../chunks.ts";
import { Expansion } from "../expansion.ts";
import { Reader } from "../reader.ts";
import { type Checksummed, type Scope, uncounted } from "../scope.ts";
import { Spool } from "../spool.ts";
import { Oversized, Unreadable } from "../unreadable.ts";
import { padded } from "./header.ts";
import { isFile, isHardLink, type Member, Members } from "./members.ts";

/** `start` is where the data lies among what was kept. It is unset for a file that was too large to keep. */
type Target = Pick<Member, "size" | "sparse"> & { start?: number };

export class LinkTargets {
  readonly #targets = new Map<string, Target>();
  readonly #kept = new Spool();
  /** The whole tar so far, if it comes from a stream that cannot be read again. */
  readonly #copy = new Spool();
  /** Why no more targets can be found. */
  #obstacle: string | undefined;
  #second: { reader: Reader; members: Members; close(): Promise<unknown> } | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly reread: Checksummed["reread"],
  ) {}

  /** Passes a stream on, and copies it for the second reader. A tar with no link must not fail for want of room. */
  async *copying(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    const { maxZipSize } = this.scope.limits;
    for await (const chunk of chunks) {
      if (this.#copy.size > maxZipSize)
        this.#obstacle = `only ${formatBytes(maxZipSize)} of a tar inside a pipe or a tar are kept; raise the limit with --max-zip-size`;
      try {
        if (!this.#obstacle) this.#copy.append(chunk);
      } catch (error) {
        this.#obstacle = `a temporary file cannot be written: ${causeOf(error)}`;
      }
      yield chunk;
    }
  }

  /** Returns the data of the last file of that name before `position`, or why there is none. */
  async find(name: string, position: number): Promise<(Target & { stored: Chunks }) | Unreadable> {
    try {
      if (!this.#obstacle) await this.#indexUpTo(position);
    } catch (error) {
      this.#obstacle = causeOf(error);
    }
    if (this.#obstacle)
      return new Unreadable("link", `a hard link to ${name}, which cannot be read again: ${this.#obstacle}`);
    const target = this.#targets.get(name);
    if (!target) return new Unreadable("link", `a hard link to ${name}, which is no file in this archive`);
    if (target.start === undefined) return new Oversized(target.size, this.scope.limits.maxFileSize);
    this.scope.expansion.spend(target.size);
    return { ...target, stored: this.#kept.read(target.start, target.start + target.size) };
  }

  async close(): Promise<void> {
    await this.#second?.close();
    this.#kept.close();
    this.#copy.close();
  }

  /** `position` is the end of the link's own header. */
  async #indexUpTo(position: number): Promise<void> {
    if (!this.#second) {
      const scope = uncounted(this.scope, new Expansion(Infinity, 0));
      const { chunks, close } = await peek(this.reread?.(scope) ?? this.#copy.read(), 1);
      const reader = new Reader(chunks);
      this.#second = { reader, members: new Members(reader, scope), close };
    }
    const { reader, members } = this.#second;
    while (reader.position < position) {
      const member = members.take();
      if (member) await this.#index(member, reader);
      else if (!(await members.feed())) return;
    }
  }

  async #index(member: Member, reader: Reader): Promise<void> {
    const { name, size, sparse } = member;
    const { maxFileSize, maxZipSize } = this.scope.limits;
    const isKept = isFile(member) && size <= Math.max(maxFileSize, maxZipSize);
    const linked = isHardLink(member) ? this.#targets.get(member.link) : undefined;
    const target = isFile(member) ? { size, sparse, start: isKept ? this.#kept.size : undefined } : linked;
    if (target) this.#targets.set(name, target);
    else this.#targets.delete(name);
    for (let left = isKept ? size : 0; left > 0; ) {
      const chunk = await reader.take(left);
      if (!chunk) throw reader.failure;
      this.#kept.append(chunk);
      left -= chunk.length;
    }
    await reader.skip(padded(size) - (isKept ? size : 0));
  }
}
