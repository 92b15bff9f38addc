import { type Command, Option } from "commander";
import { PUZZLES, puzzleNamed } from "../puzzles/index.ts";
import type { PuzzleFlag } from "../puzzles/puzzle.ts";
import { causeOf, RunError } from "../run-error.ts";
import { option } from "./option.ts";

const FLAGS = [...new Set(PUZZLES.flatMap((puzzle) => puzzle.flags))];

const ownersOf = (flag: PuzzleFlag) =>
  PUZZLES.filter(({ flags }) => flags.includes(flag)).map(({ name }) => name);

export function puzzleOption(): Option {
  const names = PUZZLES.map((puzzle) => puzzle.name);
  return new Option("-p, --puzzle <name>", "which puzzle; it is never guessed")
    .choices(names)
    .default(names[0]);
}

/** `--puzzle`, and the flags of every puzzle. */
export function addPuzzleFlags(command: Command): Command {
  command.optionsGroup("Puzzle:").addOption(puzzleOption());
  for (const flag of FLAGS)
    command.addOption(option(flag.flag, `${ownersOf(flag).join(", ")}: ${flag.description}`, flag.parse));
  return command;
}

/** The chosen puzzle's name and options. Another puzzle's flag is refused, not ignored. */
export function puzzleSettings(given: { puzzle: string }): { puzzle: string } & Record<string, unknown> {
  const puzzle = puzzleNamed(given.puzzle);
  const options: Record<string, unknown> = {};
  for (const flag of FLAGS) {
    const parsed = new Option(flag.flag);
    const value = (given as Record<string, unknown>)[parsed.attributeName()];
    if (value === undefined) continue;
    if (!puzzle.flags.includes(flag)) {
      throw new RunError(
        `${parsed.long} is for --puzzle ${ownersOf(flag).join(" or ")}, not for ${puzzle.name}`,
      );
    }
    options[parsed.attributeName()] = value;
  }
  try {
    puzzle.check?.(options);
  } catch (error) {
    throw new RunError(causeOf(error));
  }
  return { puzzle: puzzle.name, ...options };
}
