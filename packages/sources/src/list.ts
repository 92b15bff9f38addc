/** Lists the entries in a run's inputs, always in the same order. */
import { createReadStream, existsSync, lstatSync, readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import { causeOf, RunError } from "@orecart/messages";
import { Batcher } from "./batcher.ts";
import { asBuffer, type Entries, type Entry, fault, type Limits } from "./entry.ts";
import { Expansion } from "./expansion.ts";
import { brokenLink, specialFile, walkFolder } from "./folder.ts";
import { HeldFiles } from "./held-files.ts";
import { openFile, openStream } from "./open.ts";
import type { OwnFiles } from "./own-files.ts";
import { pathOf, readEntry } from "./read-entry.ts";
import { type Filter, type Scope, type Splitting, skips } from "./scope.ts";
import { Threads } from "./seven-zip/threads.ts";
import { stat } from "./stat.ts";
import { Tally } from "./tally.ts";

/** A path, or bytes that stand for a file of that name. */
export type Input = string | { name: string; bytes: Uint8Array };

export type ListOptions = Limits & {
  include?: string[];
  exclude?: string[];
  /** The encoding of the file names that are not UTF-8. */
  nameEncoding?: string;
  /** Read every file while listing: each entry is then `bytes`, `line` or `fault`, and none is an archive. */
  eager?: boolean;
  /** Give a JSON Lines file an entry for each line. The default is true. */
  splitLines?: boolean;
  /** Give an entry to each of the inputs in a file that holds several. It implies `eager`. */
  splitting?: Splitting;
  /** Give each folder and archive an empty entry of its own, whose name ends in a slash. */
  markFolders?: boolean;
  /** The files that the run itself writes, which are left out of the listing. */
  ownFiles?: OwnFiles;
  /** Leave the lines and members of a large file in it, for workers to read. The caller must then call `release`. */
  holdsFiles?: boolean;
};

/**
 * Whether a path is standard input, or what a shell makes of `<(command)`. No other pipe is read, since it might
 * never be written to.
 */
export function isStream(path: string): boolean {
  return path === "-" || /^\/(?:dev\/stdin|(?:dev|proc\/self)\/fd\/\d+)$/.test(path);
}

export function nameOf(input: Input): string {
  return typeof input === "string" ? input : input.name;
}

export class Listing {
  /** The name of each input. */
  readonly paths: string[];
  readonly tally = new Tally();
  /** Each argument's scope, for entries of it that are expanded later. */
  readonly #scopes = new Map<string, Scope>();
  readonly #threads = new Threads();
  readonly #heldFiles = new HeldFiles();

  /** Refuses a missing path at once, before any work is done. */
  constructor(
    readonly inputs: readonly Input[],
    readonly options: ListOptions,
  ) {
    this.paths = inputs.map(nameOf);
    const paths = inputs.filter((input) => typeof input === "string");
    if (paths.indexOf("-") !== paths.lastIndexOf("-"))
      throw new RunError("bad-option", "standard input (-) can be read only once");
    for (const path of paths) {
      try {
        if (path !== "-") lstatSync(path, { bigint: true });
      } catch (error) {
        throw new RunError("cannot-read", `cannot read ${path}: ${causeOf(error)}`);
      }
    }
  }

  entries(): Entries {
    return this.#threads.during(this.#all());
  }

  /** Says that the first `count` entries are no longer needed, so that their files can be closed. */
  release(count: number): void {
    this.#heldFiles.release(count);
  }

  async *#all(): Entries {
    const progress = this.tally.enter(this.paths.length);
    // A shell's glob gives thousands of arguments of one entry each, so single entries are gathered into batches.
    const batcher = new Batcher();
    for (const input of this.inputs) {
      const isPipe = typeof input === "string" && isStream(input);
      for await (const entries of typeof input === "string" ? this.#argument(input) : this.#held(input)) {
        this.#heldFiles.listed += entries.length;
        if (entries.length === 1 && !isPipe) batcher.add(entries.at(0) as Entry);
        if (entries.length > 1 || isPipe || batcher.isFull) yield* batcher.flush();
        if (entries.length > 1 || isPipe) yield entries;
      }
      progress.done++;
    }
    yield* batcher.flush();
  }

  /** Lists what is inside an entry that a worker found to be an archive. */
  expand(entry: Entry): Entries {
    return this.#threads.during(this.#inside(entry));
  }

  #inside(entry: Entry): Entries {
    // This comes after the listing has moved on, so it must not disturb the estimate of progress.
    const tally = Object.assign(new Tally(), { skipped: this.tally.skipped, warnings: this.tally.warnings });
    const argument = this.paths.find((path) => entry.name.startsWith(path.replace(/\/*$/, "/")));
    const outer = this.#scopes.get(argument ?? "") ?? this.#scope(undefined);
    const scope = { ...outer, tally, depth: entry.depth, heldFiles: undefined };
    if (entry.kind === "file") return openFile(entry.name, pathOf(entry), scope);
    const bytes = readEntry(entry, this.options.maxFileSize);
    const around = entry.kind === "zipped" ? entry.expansion : undefined;
    scope.expansion = around?.late ?? new Expansion(this.options.maxExpansion, bytes.length);
    return openStream(entry.name, [asBuffer(bytes)], scope, {
      outermost: true,
    });
  }

  async *#held({ name, bytes }: Exclude<Input, string>): Entries {
    const scope = await this.#enter(name, name.slice(0, name.lastIndexOf("/") + 1));
    if (skips(scope, name, "")) return;
    scope.expansion.size = bytes.length;
    yield* openStream(name, [asBuffer(bytes)], scope, { size: bytes.length, outermost: true });
  }

  async *#argument(path: string): Entries {
    const { ownFiles } = this.options;
    if (isStream(path)) {
      const scope = await this.#enter(path, path);
      const stream = path === "-" ? process.stdin : createReadStream(path);
      yield* openStream(path, measured(stream, scope.expansion), scope, { outermost: true, nameless: true });
      return;
    }
    let stats: ReturnType<typeof stat>;
    try {
      stats = stat(path);
    } catch (error) {
      yield [fault(path, brokenLink(error))];
      return;
    }
    if (stats.isDirectory()) {
      const base = path.replace(/\/*$/, "/");
      yield* walkFolder(path, await this.#enter(path, base, readIgnored(base)), ownFiles);
      return;
    }
    const scope = await this.#enter(path, path.slice(0, path.lastIndexOf("/") + 1));
    if (ownFiles?.passesOver(path)) this.tally.skipped.output++;
    else if (!stats.isFile()) yield [fault(path, specialFile(stats))];
    else if (!skips(scope, path, "")) yield* openFile(path, path, scope);
  }

  /** Makes the scope for one argument. `base` is the leading part of each name, which globs do not see. */
  async #enter(path: string, base: string, ignored: string[] = []): Promise<Scope> {
    const { include = [], exclude = [] } = this.options;
    if (include.length + exclude.length + ignored.length === 0) return this.#scope(undefined);
    const { filterFor } = await import("./filter.ts");
    const scope = this.#scope(filterFor(include, [...exclude, ...ignored], base));
    this.#scopes.set(path, scope);
    return scope;
  }

  #scope(filter: Filter | undefined): Scope {
    const { options, tally } = this;
    return {
      limits: options,
      tally,
      filter,
      eager: options.eager ?? options.splitting !== undefined,
      splitting: options.splitting,
      splitLines: options.splitLines ?? true,
      markFolders: options.markFolders ?? false,
      nameEncoding: options.nameEncoding,
      threads: this.#threads,
      heldFiles: options.holdsFiles ? this.#heldFiles : undefined,
      paths: this.paths,
      depth: 0,
      open: openStream,
      expansion: new Expansion(options.maxExpansion, 0),
    };
  }
}

/**
 * Passes a pipe's chunks on, and counts them. For the limit on expansion, its size is what has come through so far.
 */
async function* measured(stream: AsyncIterable<Buffer>, expansion: Expansion): AsyncGenerator<Buffer> {
  for await (const chunk of stream) {
    expansion.size += chunk.length;
    yield chunk;
  }
}

/** Reads the `.orecartignore` of a folder given as an argument. It lists more --exclude globs, one a line. */
function readIgnored(folder: string): string[] {
  const path = `${folder}.orecartignore`;
  if (!existsSync(path) || !stat(path).isFile()) return [];
  try {
    const lines = decodeText(readFileSync(path)).split(/[\r\n]/);
    return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
  } catch (error) {
    // This ends the run, because going on would score files that were meant to be left out.
    throw new RunError("cannot-read", `cannot read ${path}: ${causeOf(error)}`);
  }
}
