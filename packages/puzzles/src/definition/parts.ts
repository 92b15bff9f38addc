/** What grading needs of a definition. A browser can have it without the puzzles. */
import type { Lazy, Puzzle } from "@orecart/core/puzzle";

export { jsonValueOf } from "./json-value.ts";

/** The name of a solution's function, where the form is stated and a solution must have one. */
export function entryOf({ entry }: Pick<Puzzle, "entry">): string {
  return entry ?? "solve";
}

/** A part of a puzzle's definition, which may be given as a function that loads it. */
export async function loadPart<T>(part: Lazy<T>): Promise<T> {
  return typeof part === "function" ? (part as () => T | Promise<T>)() : part;
}

/** What a puzzle with flags built in was made from. `rules` spells out those of the flags that change answers. */
type Origin = { original: Puzzle; rules?: string };
export const origins = new WeakMap<Puzzle, Origin>();

export function originOf(puzzle: Puzzle): Origin {
  return origins.get(puzzle) ?? { original: puzzle };
}
