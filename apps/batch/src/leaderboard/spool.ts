import { closeSync, readSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { cannotWrite } from "@orecart/pipeline";
import { openNameless } from "@orecart/sources";

/** Values are written to disk this many at a time. */
const BATCH = 2048;

/** A list that can be gone through several times, and is kept on disk once it is long. */
export class Spool<T> {
  #fd: number | undefined;
  readonly #sizes: number[] = [];
  #recent: T[] = [];

  add(value: T): void {
    this.#recent.push(value);
    if (this.#recent.length < BATCH) return;
    const bytes = Buffer.from(JSON.stringify(this.#recent));
    try {
      this.#fd ??= openNameless();
      writeFileSync(this.#fd, bytes);
    } catch (error) {
      throw cannotWrite(`a temporary file in ${tmpdir()}`, error);
    }
    this.#sizes.push(bytes.length);
    this.#recent = [];
  }

  *[Symbol.iterator](): Generator<T> {
    let position = 0;
    for (const size of this.#sizes) {
      const bytes = Buffer.alloc(size);
      position += readSync(this.#fd as number, bytes, { position });
      yield* JSON.parse(bytes.toString());
    }
    yield* this.#recent;
  }

  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
  }
}
