/** Keeps each file that workers read from open until all of its entries have their rows. */
import { closeSync } from "node:fs";
import type { OpenFile } from "./file-block.ts";

/** A smaller file's bytes are copied, so that a folder of small archives cannot use up the file descriptors. */
const LEAST_BYTES = 1 << 19;

export class HeldFiles {
  /** How many entries the listing has given. It keeps this count itself. */
  listed = 0;
  readonly #offered = new Set<number>();
  readonly #held: { fd: number; until: number }[] = [];
  #released = 0;

  /** Returns the file if its entries may be left in it. */
  offer(file: OpenFile): OpenFile | undefined {
    if (file.size < LEAST_BYTES) return undefined;
    this.#offered.add(file.fd);
    return file;
  }

  /** Closes a file that has been listed, at once or when the entries so far are released. */
  close(fd: number): void {
    if (this.#offered.delete(fd) && this.listed > this.#released) this.#held.push({ fd, until: this.listed });
    else closeSync(fd);
  }

  /** Says that the first `count` entries are no longer needed. */
  release(count: number): void {
    this.#released = count;
    while (this.#held[0]?.until <= count) closeSync(this.#held.splice(0, 1)[0].fd);
  }
}
