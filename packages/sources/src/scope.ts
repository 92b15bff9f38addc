import type { Batcher } from "./batcher.ts";
import type { Chunks } from "./chunks.ts";
import type { Entries, Limits } from "./entry.ts";
import type { Expansion } from "./expansion.ts";
import type { Threads } from "./seven-zip/threads.ts";
import type { Tally } from "./tally.ts";

/** Which names are wanted, given whole. */
export type Filter = { excludes(name: string): boolean; includes(name: string): boolean };

/** Where in the input a source is working, and under what rules. */
export type Scope = {
  limits: Limits;
  tally: Tally;
  filter?: Filter;
  /** Look inside every file while listing, instead of leaving that to the workers. */
  eager: boolean;
  /** Give a JSON Lines file an entry for each line. */
  splitLines: boolean;
  markFolders: boolean;
  /** Of names that are not UTF-8. */
  nameEncoding?: string;
  threads: Threads;
  /** The paths on the command line. */
  paths: string[];
  depth: number;
  expansion: Expansion;
  /** How a container opens what it holds, which may be a container of any kind. */
  open(name: string, source: Chunks, scope: Scope, known?: { size?: number }): Entries;
};

const SYSTEM_FILE =
  /(?:^|\/)(?:(?:__MACOSX|\.git|node_modules|\.DS_Store|Thumbs\.db|desktop\.ini|\.orecartignore)(?:\/|$)|\._)/i;

export function isSystemFile(name: string): boolean {
  return SYSTEM_FILE.test(name);
}

/** Whether to pass over a file or folder, which is then counted. `inner` is its name within its container. */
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

/** Whether --include leaves this file out, which is then counted. Containers are opened regardless. */
export function leavesOut(scope: Scope, name: string): boolean {
  if (!scope.filter || scope.filter.includes(name)) return false;
  scope.tally.skipped.filtered++;
  return true;
}

/** Whether a file must be opened while listing, to learn if it is a container. */
export function needsLook(scope: Scope, name: string): boolean {
  return scope.eager || (scope.filter !== undefined && !scope.filter.includes(name));
}
