/** A claim may name its file from inside the folder, archive or split file that was given: `a.txt` for `floors/a.txt`. */
import { RunError } from "@orecart/messages";

export function withoutDot(name: string): string {
  return name.startsWith("./") ? name.slice(2) : name;
}

export class InnerNames {
  readonly #paths: Set<string>;
  /** The path whose row has taken the claim of each inner name. */
  readonly #takers = new Map<string, string>();

  constructor(paths: readonly string[]) {
    this.#paths = new Set(paths.map((path) => withoutDot(path).replace(/\/+$/, "")));
  }

  /** Whether a claim's name is written as the output would write it. */
  isWhole(name: string): boolean {
    return this.#paths.has(name) || this.split(name) !== undefined;
  }

  /** Cuts a row's name into the path that was given and the rest. */
  split(name: string): { path: string; inner: string } | undefined {
    for (const { index } of name.matchAll(/[/#]/g)) {
      const path = name.slice(0, index);
      if (this.#paths.has(path)) return { path, inner: name.slice(index + 1) };
    }
    return undefined;
  }

  /** Refuses a claim that would fit files in two of the paths, since nothing says which was meant. */
  requireOneMeaning({ path, inner }: { path: string; inner: string }, isTaken: boolean): void {
    if (this.#paths.size === 1) return;
    const taker = this.#takers.get(inner);
    if (taker !== undefined && taker !== path) {
      const reason = `the claim for ${inner} fits a file in ${taker} and one in ${path}; write its whole name`;
      throw new RunError("bad-option", `cannot use the claims for --expect: ${reason}`);
    }
    if (isTaken) this.#takers.set(inner, path);
  }
}
