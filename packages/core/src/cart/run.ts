export type Heading = "north" | "east" | "south" | "west";

/** Row 0 is at the top and column 0 at the left. */
export type Cart = { row: number; col: number; heading: Heading };

export type Run =
  | { outcome: "exit"; score: number; ore: number; steps: number }
  | { outcome: "loop"; score: -1; ore: number; loopStart: number; loopLength: number }
  | { outcome: "undecided"; steps: number };

/** The default budget is enough for any legal floor, and for any floor without switches up to 4096 × 4096. */
export const DEFAULT_MAX_STEPS = 100_000_000;

// Every strategy builds its result with these three functions, so that the budget means the same under all of them.

export function undecided(maxSteps: number): Run {
  return { outcome: "undecided", steps: maxSteps };
}

export function exited(ore: number, steps: number, maxSteps: number): Run {
  return steps > maxSteps ? undecided(maxSteps) : { outcome: "exit", score: ore, ore, steps };
}

export function looped(ore: number, loopStart: number, loopLength: number, maxSteps: number): Run {
  if (loopStart + loopLength > maxSteps) return undecided(maxSteps);
  return { outcome: "loop", score: -1, ore, loopStart, loopLength };
}

/**
 * An engine's answer, with what the search cost. `moves` counts the moves that it made without its walker, and
 * `held` is the most states that it kept at once. Both are 0 if it gave up.
 */
export type EngineResult = { run: Run; moves: number; held: number };
