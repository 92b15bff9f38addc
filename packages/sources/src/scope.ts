import { grouped } from "@orecart/messages";
import type { Chunks } from "./chunks.ts";
import type { Batcher, Entries, Limits } from "./entry.ts";
import type { Expansion } from "./expansion.ts";

/** What the listing has passed over, and how far it has come. */
export class Tally {
  readonly skipped = { system: 0, filtered: 0, output: 0 };
  readonly #frames: { done: number; total: number }[] = [];

  /** Begins a folder or archive of `total` parts. The caller advances `done`, and ends with `leave`. */
  enter(total: number): { done: number } {
    const frame = { done: 0, total };
    this.#frames.push(frame);
    return frame;
  }

  leave(): void {
    this.#frames.pop();
  }

  /** What was skipped, in words. Empty if nothing was. */
  describe(): string {
    const { system, filtered, output } = this.skipped;
    const reasons = {
      [system === 1 ? "system file or folder" : "system files or folders"]: system,
      "left out by --include, --exclude or .orecartignore": filtered,
      "of this run's own files": output,
    };
    return Object.entries(reasons)
      .flatMap(([reason, count]) => (count > 0 ? [`${grouped(count)} ${reason}`] : []))
      .join(", ");
  }

  /** A rough share of the input listed so far, since the whole is not known until it is read. */
  get fraction(): number {
    return this.#frames.reduceRight(
      (inner, { done, total }) => Math.min(1, (done + inner) / (total || 1)),
      0,
    );
  }
}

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
