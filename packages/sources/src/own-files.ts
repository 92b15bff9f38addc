import { readlinkSync } from "node:fs";
import { basename } from "node:path";
import { identityOf, stat } from "./stat.ts";

/** The files that a run writes, or reads for another purpose. They may lie in a folder that it lists. */
export class OwnFiles {
  readonly #paths: string[];
  readonly #names: Set<string>;
  /** Where the shell sent standard output and standard error. */
  readonly #redirected = [1, 2].map((fd) => stat(fd)).filter((stats) => stats.isFile());

  /** `onMet` is called with each of these files that a listing meets, and may throw. */
  constructor(
    paths: string[],
    private readonly onMet?: (path: string) => void,
  ) {
    this.#paths = paths;
    this.#names = new Set(paths.map((path) => basename(path)));
  }

  has(path: string | Buffer): boolean {
    const identity = identify(path);
    if (identity === undefined) return false;
    return (
      this.#redirected.some((stats) => identityOf(stats) === identity) ||
      this.#paths.some((own) => identify(own) === identity)
    );
  }

  passesOver(path: string | Buffer): boolean {
    if (!this.has(path)) return false;
    this.onMet?.(path.toString());
    return true;
  }

  /** Returns a quick test of whether a name in `folder` may be one of these files, so that `has` is seldom needed. */
  suspects(folder: string | Buffer): (name: string) => boolean {
    const names = new Set(this.#names);
    for (const fd of this.#redirected.length > 0 ? [1, 2] : []) {
      const path = redirectedPath(fd);
      // Where the system does not tell the name, any file on the same disk may be the one.
      if (path === undefined && this.#redirected.some(({ dev }) => dev === stat(folder).dev))
        return () => true;
      if (path !== undefined) names.add(basename(path));
    }
    return (name) => names.has(name);
  }
}

function identify(path: string | Buffer): string | undefined {
  try {
    return identityOf(stat(path));
  } catch {
    return undefined;
  }
}

function redirectedPath(fd: number): string | undefined {
  try {
    return readlinkSync(`/proc/self/fd/${fd}`);
  } catch {
    return undefined;
  }
}
