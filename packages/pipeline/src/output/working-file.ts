import fs from "node:fs";
import { identityOf, stat } from "@orecart/sources";

/**
 * A temporary file with a fixed name. A later run with the same --out replaces it with a new file, so two runs
 * never write into one file, and the earlier run fails when it tries to rename its own. Unlike a lock, this leaves
 * nothing stale after a kill.
 */
export class WorkingFile {
  readonly fd: number;
  readonly #identity: string;
  #isOpen = true;

  constructor(
    private path: string,
    mode?: number,
  ) {
    fs.rmSync(path, { force: true });
    this.fd = fs.openSync(path, "ax", mode);
    this.#identity = identityOf(stat(this.fd));
  }

  get isOurs(): boolean {
    const stats = fs.statSync(this.path, { bigint: true, throwIfNoEntry: false });
    return stats !== undefined && identityOf(stats) === this.#identity;
  }

  moveTo(path: string): void {
    if (!this.isOurs) throw new Error("another run has started writing to it");
    fs.renameSync(this.path, path);
    this.path = path;
  }

  remove(): void {
    // Ownership can be checked only while the file is open, because its inode may be reused afterwards.
    if (this.#isOpen && this.isOurs) fs.rmSync(this.path, { force: true });
    this.close();
  }

  close(): void {
    if (this.#isOpen) fs.closeSync(this.fd);
    this.#isOpen = false;
  }
}
