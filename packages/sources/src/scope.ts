import type { LineForm } from "@orecart/core/internal";
import type { Batcher } from "./batcher.ts";
import type { Chunks } from "./chunks.ts";
import { type Entries, type Limits, SMALL_MEMBER } from "./entry.ts";
import type { Expansion } from "./expansion.ts";
import type { HeldFiles } from "./held-files.ts";
import type { Threads } from "./seven-zip/threads.ts";
import { containerOf, hasContainerName } from "./sniff.ts";
import { Tally } from "./tally.ts";

/** Decides which files are wanted. Both functions take an entry's full name. */
export type Filter = { excludes(name: string): boolean; includes(name: string): boolean };

/** Marks a stream that fails at its end if it is damaged. `reread` gives the same bytes again, if that is possible. */
export type Checksummed = { reread?(scope: Scope): Chunks };

/** What a listing must know of a puzzle in order to split its files. */
export type Splitting = {
  /** What one input is called. */
  noun: string;
  /** Without this, no line is taken for a title, and only blank lines part the inputs. */
  form?: LineForm;
  /** Whether these lines could be one whole input. */
  isWhole(lines: string[]): boolean;
};

/** Where in the input a source is working, and under what rules. */
export type Scope = {
  limits: Limits;
  tally: Tally;
  filter?: Filter;
  /** Look inside every file while listing, instead of leaving that to the workers. */
  eager: boolean;
  /** Give a JSON Lines file an entry for each line. */
  splitLines: boolean;
  splitting?: Splitting;
  markFolders: boolean;
  /** The encoding of the file names that are not UTF-8. */
  nameEncoding?: string;
  threads: Threads;
  /** Set if the bytes of entries may be left in a file on disk, for the workers to read. */
  heldFiles?: HeldFiles;
  /** The paths on the command line. */
  paths: string[];
  depth: number;
  expansion: Expansion;
  /** Opens a container's member, which may itself be a container of any kind. */
  open(
    name: string,
    source: Chunks,
    scope: Scope,
    known?: { size?: number; checksum?: Checksummed },
  ): Entries;
};

/** The scope for reading the same bytes once more, which counts towards neither the progress nor the real expansion. */
export function uncounted(scope: Scope, expansion = scope.expansion.copy()): Scope {
  return { ...scope, tally: new Tally(), expansion };
}

const SYSTEM_FILE =
  /(?:^|\/)(?:(?:__MACOSX|\.git|node_modules|\.DS_Store|Thumbs\.db|desktop\.ini|\.orecartignore)(?:\/|$)|\._)/i;

export function isSystemFile(name: string): boolean {
  return SYSTEM_FILE.test(name);
}

/**
 * Whether to skip a file or folder. One that is skipped is counted in the tally. `inner` is its name within its
 * container.
 */
export function skips(scope: Scope, name: string, inner: string): boolean {
  const git = scope.markFolders ? name.search(/(?<=\/)\.git(?:\/|$)/) : -1;
  if (git >= name.length - inner.length) scope.tally.repositories.add(name.slice(0, git));
  if (isSystemFile(inner)) scope.tally.skipped.system++;
  else if (scope.filter?.excludes(name)) scope.tally.skipped.filtered++;
  else return false;
  return true;
}

/** Adds an entry for a folder itself, if asked to. Under a filter, an empty folder would mean nothing. */
export function markFolder({ markFolders, filter, depth }: Scope, batcher: Batcher, name: string): void {
  if (!markFolders || filter) return;
  batcher.add({ kind: "bytes", name: name.replace(/\/?$/, "/"), depth, bytes: new Uint8Array() });
}

/**
 * Whether --include leaves this file out. If so, it is counted in the tally. Containers are opened whether they
 * match or not.
 */
export function leavesOut(scope: Scope, name: string): boolean {
  if (!scope.filter || scope.filter.includes(name)) return false;
  scope.tally.skipped.filtered++;
  return true;
}

/** Whether a file must be opened while listing, to learn if it is a container. */
export function mustOpen(scope: Scope, name: string): boolean {
  return scope.eager || (scope.filter !== undefined && !scope.filter.includes(name));
}

/** Whether an archive's member is small enough to share a block with its neighbours. */
export function isSmall(size: number, { limits }: Scope): boolean {
  return size <= SMALL_MEMBER && size <= limits.maxFileSize;
}

/**
 * Adds a small member whose bytes are in memory to the batch, unless --include leaves it out. Returns false, and
 * does nothing, if the member has to be opened instead.
 */
export function tryAddPlain(inner: string, bytes: Uint8Array, batcher: Batcher, scope: Scope): boolean {
  if (scope.eager || hasContainerName(inner) || containerOf(bytes, inner)) return false;
  if (!scope.filter || !leavesOut(scope, batcher.prefix + inner)) batcher.addBytes(inner, bytes);
  return true;
}
