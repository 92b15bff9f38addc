import fs from "node:fs";
import { causeOf, RunError } from "@orecart/messages";
import { WorkingFile } from "./working-file.ts";

/** Whoever was reading standard output has gone, so there is nothing left to do or say. */
export class ClosedPipe extends Error {}

/** Nothing ever changes this memory, so waiting on it is a way to sleep synchronously. */
const pause = new Int32Array(new SharedArrayBuffer(4));

/** Writes everything, waiting for a slow reader, so that output never piles up in memory. */
export function writeAll(fd: number, data: string | Uint8Array, label: string): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) {
    try {
      done += fs.writeSync(fd, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "ECONNRESET") throw new ClosedPipe();
      if (code !== "EAGAIN") throw cannotWrite(label, error);
      Atomics.wait(pause, 0, 0, 2);
    }
  }
}

export function cannotWrite(label: string, error: unknown): RunError {
  return new RunError("cannot-write", `cannot write ${label}: ${causeOf(error)}`);
}

/** Where `--out` leads. `file` is unset for standard output, a device or a pipe, which cannot be replaced. */
export function resolveOut(out: string | undefined): { file?: string; mode?: number } {
  if (out === undefined || out === "-" || /^\/dev\/(?:stdout|fd\/\d+)$/.test(out)) return {};
  try {
    const stats = fs.statSync(out, { bigint: true, throwIfNoEntry: false });
    if (!stats) return { file: out };
    if (stats.isDirectory()) throw new Error("it is a folder");
    fs.accessSync(out, fs.constants.W_OK);
    return stats.isFile()
      ? { file: fs.lstatSync(out).isSymbolicLink() ? fs.realpathSync(out) : out, mode: Number(stats.mode) }
      : {};
  } catch (error) {
    throw cannotWrite(out, error);
  }
}

/** An output has this ending added to its name until it is complete. */
export const PARTIAL = ".partial";

/** Standard output, or a file that is written under a temporary name and renamed only when it is complete. */
export class Destination {
  readonly file: string | undefined;
  readonly #label: string;
  readonly #fd: number;
  readonly #partial: WorkingFile | undefined;
  /** A device or pipe that was opened by its name. */
  #device: number | undefined;

  constructor(out: string | undefined) {
    const { file, mode } = resolveOut(out);
    this.file = file;
    this.#label = out === undefined || out === "-" ? "standard output" : out;
    try {
      this.#partial = file === undefined ? undefined : new WorkingFile(file + PARTIAL, mode);
      const isStandard = out === undefined || out === "-" || out === "/dev/stdout";
      if (!this.#partial && !isStandard) this.#device = fs.openSync(out, "a");
      this.#fd = this.#partial?.fd ?? this.#device ?? 1;
    } catch (error) {
      throw cannotWrite(this.#label, error);
    }
  }

  write(data: string | Uint8Array): void {
    writeAll(this.#fd, data, this.#label);
  }

  commit(): void {
    if (this.file === undefined) return;
    try {
      fs.fsyncSync(this.#fd);
      this.#partial?.moveTo(this.file);
      this.#partial?.close();
    } catch (error) {
      throw cannotWrite(this.#label, error);
    }
  }

  /**
   * Removes the unfinished file, and leaves any earlier output as it was. After `commit` it only closes what is
   * open.
   */
  discard(): void {
    this.#partial?.remove();
    if (this.#device !== undefined) fs.closeSync(this.#device);
    this.#device = undefined;
  }
}

export function writeWhole(out: string | undefined, data: string | Uint8Array): void {
  const destination = new Destination(out);
  try {
    destination.write(data);
    destination.commit();
  } finally {
    destination.discard();
  }
}

/** Makes a folder to write in, or fails before any work is done. */
export function makeFolder(path: string): void {
  try {
    fs.mkdirSync(path, { recursive: true });
    fs.accessSync(path, fs.constants.W_OK);
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw cannotWrite(path, isFile ? new Error("it is a file; expected a folder") : error);
  }
}
