/**
 * All that a command reads and writes, checked before any work. Files are compared by what they are and not by how
 * they are named, so no link hides a clash. A file among the inputs is replaced only if it is an earlier output.
 */
import fs from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { RunError } from "@orecart/messages";
import { identityOf, isStream, OwnFiles, stat } from "@orecart/sources";
import { cannotWrite, PARTIAL, resolveOut } from "./output/destination.ts";

/** An earlier output is recognised by this many bytes at its start. */
const HEAD_BYTES = 1024;

/** A file or folder that is read for a purpose of its own, such as the suite. `flag` is how the user named it. */
export type Read = {
  flag: string;
  path: string | undefined;
  /** The flag of the one output that may replace it, if it is an earlier output of that kind. */
  renewedBy?: string;
  /** Whether it is listed like any other file if it lies among the inputs. */
  staysInput?: boolean;
};

export type Write = {
  flag: string;
  path: string | undefined;
  /** Whether a file that begins with these bytes is an earlier output of this kind. */
  isEarlier(head: Buffer): boolean;
};

export type PlannedFiles = {
  /** The paths that are listed, with all that they hold. */
  inputs?: readonly string[];
  reads?: readonly Read[];
  writes: readonly Write[];
  /** Earlier outputs, and folders of nothing else, which a listing must not take for inputs. */
  passedOver?: readonly string[];
};

/** Returns a test that recognises an earlier output by how its text begins, after any byte order mark. */
export function beginsWith(pattern: RegExp): Write["isEarlier"] {
  return (head) => pattern.test(head.toString().replace(/^\ufeff/, ""));
}

type Given<T> = T & { path: string };
const isGiven = <T extends { path?: string }>(file: T): file is Given<T> => file.path !== undefined;

export class FilePlan {
  readonly #inputs: string[];
  readonly #reads: Given<Read>[];
  readonly #passedOver: readonly string[];
  /** The outputs, keyed by the id of the file that each leads to. */
  readonly #writes = new Map<string, Given<Write>>();

  /** Throws a RunError for an output that cannot be written, or would destroy something. */
  constructor({ inputs = [], reads = [], writes, passedOver = [] }: PlannedFiles) {
    this.#inputs = inputs.filter((path) => !isStream(path));
    this.#reads = reads.filter(isGiven);
    this.#passedOver = passedOver;
    this.add(writes);
  }

  /** The paths of all the files that will be written. */
  get outputs(): string[] {
    return [...this.#writes.values()].flatMap(({ path }) => resolveOut(path).file ?? []);
  }

  writes(path: string): boolean {
    return this.#writes.has(fileIdOf(path));
  }

  /** Adds outputs whose names were not known at first. `links` are further paths by which the inputs were reached. */
  add(writes: readonly Write[], links: readonly string[] = []): void {
    const given = writes.filter(isGiven);
    if (given.length === 0) return;
    const inputs = new Set([...this.#inputs, ...links].map(fileIdOf));
    for (const write of given) {
      const { flag, path } = write;
      if (path === "") throw new RunError("bad-option", `${flag} needs a file name`);
      const { file } = resolveOut(path);
      // A device or a pipe loses nothing by being written to, but two outputs would be mixed up in it.
      const fileId = file === undefined ? path : fileIdOf(path);
      const rival = path === "/dev/null" ? undefined : this.#writes.get(fileId);
      if (rival) throw clash(flag, rival.flag, path === "-" ? "standard output" : path);
      this.#writes.set(fileId, write);
      if (file === undefined) continue;
      requireWritableFolder(file, path);
      for (const each of [path, file + PARTIAL].filter((name) => fs.existsSync(name)))
        this.#requireNoLoss({ ...write, path: each }, inputs);
    }
  }

  /**
   * Returns the files that a listing of the inputs must skip. The listing throws if a link among the inputs leads
   * to a file that would be overwritten.
   */
  ownFiles(): OwnFiles {
    const folders = new Set(this.#passedOver.map((path) => join(path, ".")));
    const written = this.outputs.flatMap((path) =>
      folders.has(dirname(path)) ? [] : [path, path + PARTIAL],
    );
    const read = this.#reads.flatMap(({ path, staysInput }) => (staysInput ? [] : path));
    return new OwnFiles([...written, ...read, ...this.#passedOver], (met) => {
      const write = this.#writes.get(fileIdOf(met));
      if (write && !isEarlierOutput(write)) throw bothInputAndOutput(met, write.flag);
    });
  }

  /** The input that holds a path, however deep and by whatever links. */
  inputAround(path: string): string | undefined {
    const around = fileIdsAround(path);
    return this.#inputs.find((input) => around.includes(fileIdOf(input)));
  }

  #requireNoLoss(write: Given<Write>, inputs: ReadonlySet<string>): void {
    const { flag, path } = write;
    const around = fileIdsAround(path);
    for (const read of this.#reads) {
      const fileId = fileIdOf(read.path);
      const mayReplace = (fileId !== around[0] || read.renewedBy === flag) && isEarlierOutput(write);
      if (around.includes(fileId) && !mayReplace) throw clash(flag, read.flag, path);
    }
    // An earlier output may be replaced, because a shell's glob often puts the last run's output among the inputs.
    if (around.some((fileId) => inputs.has(fileId)) && !isEarlierOutput(write))
      throw bothInputAndOutput(path, flag);
  }
}

/** Whether the file that is there now holds nothing, or only what an earlier run wrote. */
export function isEarlierOutput({ path, isEarlier }: Given<Pick<Write, "isEarlier">>): boolean {
  let fd: number | undefined;
  try {
    fd = fs.openSync(path, "r");
    const head = Buffer.alloc(HEAD_BYTES);
    const length = fs.readSync(fd, head);
    return length === 0 || isEarlier(head.subarray(0, length));
  } catch {
    return false;
  } finally {
    if (fd !== undefined) fs.closeSync(fd);
  }
}

/** Returns an id that is the same for every path to one file, even a file that does not exist yet. */
function fileIdOf(path: string): string {
  try {
    return identityOf(stat(path));
  } catch {
    return dirname(path) === path ? path : fileIdOf(dirname(path)) + sep + basename(path);
  }
}

/** Returns the id of a path, followed by those of the folders that really hold it, nearest first. */
function fileIdsAround(path: string): string[] {
  const fileIds = [fileIdOf(path)];
  let real = fs.existsSync(path)
    ? fs.realpathSync(path)
    : join(fs.realpathSync(dirname(path)), basename(path));
  for (; dirname(real) !== real; real = dirname(real)) fileIds.push(fileIdOf(dirname(real)));
  return fileIds;
}

function requireWritableFolder(file: string, label: string): void {
  try {
    fs.accessSync(dirname(file), fs.constants.W_OK);
  } catch (error) {
    throw cannotWrite(label, error);
  }
}

const clash = (flag: string, other: string, path: string) =>
  new RunError("bad-option", `${flag} and ${other} both lead to ${path}; choose another ${flag}`);

const bothInputAndOutput = (path: string, flag: string) =>
  new RunError("bad-option", `${path} is both an input and the output; choose another ${flag}`);
