import { type Puzzle, parseChoice } from "@orecart/core/puzzle";
import { LAYOUTS } from "@orecart/judge/learners/options";
import { flagOf, RunError } from "@orecart/messages";
import { RUN_OPTIONS } from "./run.ts";
import { type Settled, text, typed } from "./settle.ts";

export const SCORE_OPTIONS = {
  ...RUN_OPTIONS,
  leaderboard: text,
  rank: text,
  layout: typed(parseChoice(LAYOUTS)),
};
export type ScoreSettled = Settled<typeof SCORE_OPTIONS>;

/** A puzzle's options stand among those of `score` and `show`. */
export function requireFreeNames({ name, options = {} }: Puzzle): void {
  const taken = [...Object.keys(SCORE_OPTIONS), "svg", "html", "help", "version", "job", "paths"];
  const clash = Object.keys(options).find((option) => taken.includes(option));
  if (!clash) return;
  const reason = `options.${clash} would be ${flagOf(clash)}, which is Orecart's own; choose another name`;
  throw new RunError("bad-puzzle", `cannot use the puzzle ${name}: ${reason}`);
}
