/** A puzzle's own options, which stand among those of a command. */
import type { Puzzle } from "@orecart/core/puzzle";
import { causeOf, RunError } from "@orecart/messages";
import { checkOptions, flagOf, type OptionTable, onOrOff, parsed } from "@orecart/messages/options";
import { BUILT_IN } from "../built-in.ts";

export type PuzzleOptions = Record<string, unknown>;

/** It has the built-in puzzles' options too, so that the help lists them and one that is misplaced can be explained. */
export function optionTableOf(chosen: Puzzle): OptionTable {
  const puzzles = [...new Set([chosen, ...BUILT_IN])];
  const table: OptionTable = {};
  for (const [name, option] of puzzles.flatMap(({ options = {} }) => Object.entries(options))) {
    const { description, parse, value = "value" } = option;
    const owners = puzzles.filter(({ options }) => options?.[name] === option).map((puzzle) => puzzle.name);
    table[name] ??= {
      flag: parse ? `${flagOf(name)} <${value}>` : flagOf(name),
      help: `${owners.join(", ")}: ${description}`,
      check: parse ? parsed(parse) : onOrOff,
    };
  }
  return table;
}

/** Checks each option that a program passed, and then all of them together. False is the same as not given. */
export function readOptions(puzzle: Puzzle, given: Record<string, unknown>): PuzzleOptions {
  const set = Object.entries(given).filter(([, value]) => value !== undefined && value !== false);
  const { options, others } = checkOptions(optionTableOf(puzzle), Object.fromEntries(set));
  return requireOwnOptions(puzzle, { ...options, ...others });
}

/** Refuses another puzzle's option, and values that the puzzle does not allow together. */
export function requireOwnOptions(puzzle: Puzzle, options: PuzzleOptions): PuzzleOptions {
  const foreign = Object.keys(options).find((name) => !puzzle.options?.[name]);
  if (foreign !== undefined) throw new RunError("bad-option", describeForeign(foreign, puzzle));
  try {
    puzzle.check?.(options);
  } catch (error) {
    throw new RunError("bad-option", causeOf(error));
  }
  return options;
}

function describeForeign(name: string, puzzle: Puzzle): string {
  const owners = BUILT_IN.filter(({ options }) => options?.[name]).map((owner) => owner.name);
  if (owners.length === 0) return `found the option ${name}, which neither Orecart nor ${puzzle.name} has`;
  return `${flagOf(name)} is for --puzzle ${owners.join(" or ")}, not for ${puzzle.name}`;
}
