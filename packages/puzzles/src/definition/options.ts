import type { Puzzle } from "@orecart/core/puzzle";
import { asTyped, causeOf, flagOf, RunError } from "@orecart/messages";
import { BUILT_IN } from "../built-in.ts";

export type PuzzleOptions = Record<string, unknown>;

/** The puzzle's own options, each parsed as if it had been typed. Another puzzle's is refused, not ignored. */
export function readOptions(puzzle: Puzzle, given: Record<string, unknown>): PuzzleOptions {
  const options: PuzzleOptions = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === false) continue;
    const option = puzzle.options?.[name];
    if (!option) throw new RunError("bad-option", describeStranger(name, puzzle));
    try {
      if (!option.parse && value !== true) throw new Error("Expected true or false.");
      options[name] = option.parse ? option.parse(asTyped(value)) : true;
    } catch (error) {
      throw new RunError("bad-option", `${name} is ${asTyped(value)}. ${causeOf(error)}`);
    }
  }
  try {
    puzzle.check?.(options);
  } catch (error) {
    throw new RunError("bad-option", causeOf(error));
  }
  return options;
}

function describeStranger(name: string, puzzle: Puzzle): string {
  const owners = BUILT_IN.filter(({ options }) => options?.[name]).map((owner) => owner.name);
  if (owners.length === 0) return `found the option ${name}, which neither Orecart nor ${puzzle.name} has`;
  return `${flagOf(name)} is for --puzzle ${owners.join(" or ")}, not for ${puzzle.name}`;
}
