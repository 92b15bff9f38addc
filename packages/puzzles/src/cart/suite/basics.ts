import type { NamedFloor } from "./legal.ts";

/**
 * The simple floors that a teacher would draw. They run first, so that most failures are already small. The loops
 * are ordered so that the first one that a solution fails shows how it misses loops.
 */
export const BASICS: NamedFloor[] = Object.entries({
  "straight-run": ["S.*.*"],
  "start-only": ["S"],
  "one-row": ["S*"],
  "one-column": ["S", "*"],
  "ore-counts-once": ["S*#"],
  mirrors: ["./*\\", "S/.*"],
  "left-then-right": ["/\\..", "ST*.", "\\/.."],
  "corridor-twice": ["*.S.*#"],
  "buffer-on-the-row-above": [".#", "S#"],
  "buffer-on-the-row-below": ["#S", "#."],
  "trapped-with-ore": ["#S*#", "...*"],
  "trapped-on-the-spot": ["#S#", "..."],
  "loop-of-mirrors": ["/S\\", "\\*/"],
  "loop-misses-start": ["S\\.", "#/#"],
  "loop-through-switch": ["..#", "..*", "#ST"],
  "loop-low-on-tall-floor": [...Array<string>(10).fill("..."), "S\\*", "#/#"],
  "loop-far-on-wide-floor": ["........S*\\.", ".........#/#"],
  "loop-in-far-corner": [...Array<string>(10).fill("............"), "./\\/\\/\\/**\\.", "STTTTTT/.#/#"],
}).map(([id, rows]) => ({ id, rows }));
