/**
 * The resume file: a line of JSON that says what the run is, then one for each stretch of finished rows.
 * It is only ever appended to, so a kill or a full disk can spoil no more than its last line.
 */

import fs from "node:fs";
import { tryJson } from "@orecart/core/internal";
import { RunError } from "@orecart/messages";
import type { Row } from "./job.ts";
import { cannotWrite, PARTIAL, writeAll } from "./output/destination.ts";
import { WorkingFile } from "./output/working-file.ts";

export const RESUME = ".resume";
const FORMAT = "orecart-resume";
const VERSION = 1;

/** `items` counts those that these rows complete: 0 while a container's rows are still coming. */
export type Stretch = { rows: Row[]; items: number; last: string };

export class Journal<Header extends object> {
  readonly path: string;
  #file: WorkingFile | undefined;

  constructor(out: string) {
    this.path = out + RESUME;
  }

  /** Undefined if there is no file, or the run ended before it had said anything. */
  readHeader(): Header | undefined {
    if (!fs.existsSync(this.path)) return undefined;
    for (const { value } of this.#lines()) {
      const header = value as { format?: string; version?: number } | null;
      if (header?.format !== FORMAT)
        throw new RunError("cannot-resume", `cannot resume: ${this.path} is not a resume file`);
      if (header.version === VERSION) return header as Header;
      throw new RunError(
        "cannot-resume",
        `cannot resume: ${this.path} has version ${header.version}, and this orecart reads ${VERSION}`,
      );
    }
    return undefined;
  }

  /** `describe` is given the file system's own idea of the time, which may differ from the clock's. */
  begin(describe: (startedMs: number) => Header): void {
    const { fd } = this.#create(this.path);
    writeAll(
      fd,
      `${JSON.stringify({ format: FORMAT, version: VERSION, ...describe(Math.floor(fs.fstatSync(fd).mtimeMs)) })}\n`,
      this.path,
    );
  }

  /** Gives back what is finished, cuts off the rest, and makes ready to go on from there. */
  *replay(): Generator<Stretch> {
    let whole = 0;
    for (const { value, end } of this.#lines()) if (whole === 0 || (value as Stretch).items > 0) whole = end;
    // A copy takes the old file's place, in case the run that wrote that is still going.
    const copy = this.#create(this.path + PARTIAL);
    try {
      fs.copyFileSync(this.path, this.path + PARTIAL);
      fs.ftruncateSync(copy.fd, whole);
      copy.moveTo(this.path);
    } catch (error) {
      copy.remove();
      throw cannotWrite(this.path, error);
    }
    const lines = this.#lines();
    lines.next();
    for (const { value } of lines) yield value as Stretch;
  }

  append(stretch: Stretch): void {
    if (this.#file) writeAll(this.#file.fd, `${JSON.stringify(stretch)}\n`, this.path);
  }

  remove(): void {
    this.#file?.remove();
  }

  #create(path: string): WorkingFile {
    try {
      this.#file = new WorkingFile(path);
      return this.#file;
    } catch (error) {
      throw cannotWrite(this.path, error);
    }
  }

  /** Each line up to the first that is cut short or spoilt, with the offset of its end. */
  *#lines(): Generator<{ value: unknown; end: number }> {
    const fd = fs.openSync(this.path, "r");
    try {
      const chunk = Buffer.allocUnsafe(1 << 20);
      let pending = Buffer.alloc(0);
      let end = 0;
      for (let length = fs.readSync(fd, chunk); length > 0; length = fs.readSync(fd, chunk)) {
        pending = Buffer.concat([pending, chunk.subarray(0, length)]);
        for (let at = pending.indexOf("\n"); at >= 0; at = pending.indexOf("\n")) {
          const value = tryJson(pending.toString("utf8", 0, at));
          if (value === undefined) return;
          end += at + 1;
          pending = pending.subarray(at + 1);
          yield { value, end };
        }
      }
    } finally {
      fs.closeSync(fd);
    }
  }
}
