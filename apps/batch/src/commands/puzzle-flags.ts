import { parseArgs } from "node:util";
import type { Puzzle } from "@orecart/core/puzzle";
import { flagOf } from "@orecart/messages";
import { BUILT_IN, type OpenedPuzzle, openPuzzle } from "@orecart/puzzles";
import { type Command, Option } from "commander";
import { requireFreeNames } from "../options/score.ts";
import { option } from "./option.ts";

/** A puzzle brings flags of its own, so it is opened before the rest of the arguments are parsed. */
export async function chosenPuzzle(args: string[]): Promise<OpenedPuzzle> {
  const { puzzle } = parseArgs({
    args,
    strict: false,
    // Otherwise the p of -oparts.csv would be taken for a flag.
    options: { puzzle: { type: "string", short: "p" }, out: { type: "string", short: "o" } },
  }).values;
  const opened = await openPuzzle(typeof puzzle === "string" ? puzzle : undefined);
  requireFreeNames(opened.puzzle);
  return opened;
}

export function puzzleOption(): Option {
  const names = BUILT_IN.map((puzzle) => puzzle.name);
  const description = `${names.join(", ")}, or the file of your own; it is never guessed`;
  return new Option("-p, --puzzle <name|file>", description).default(names[0]);
}

/** `--puzzle`, and the flags of every puzzle. Their values are checked here but stay as they were typed. */
export function addPuzzleFlags(command: Command, chosen: Puzzle): Command {
  command.optionsGroup("Puzzle:").addOption(puzzleOption());
  const puzzles = [...new Set([chosen, ...BUILT_IN])];
  const all = puzzles.flatMap((puzzle) => Object.entries(puzzle.options ?? {}));
  for (const [name, own] of all.filter(
    ([name], index) => all.findIndex(([other]) => other === name) === index,
  )) {
    const { description, parse, value = "value" } = own;
    const owners = puzzles.filter(({ options }) => options?.[name] === own).map((puzzle) => puzzle.name);
    const check = (text: string) => {
      parse?.(text);
      return text;
    };
    const flag = parse ? `${flagOf(name)} <${value}>` : flagOf(name);
    const created = option(flag, `${owners.join(", ")}: ${description}`, parse && check);
    // To commander, --no-wrap would turn off an option called wrap.
    created.negate = false;
    command.addOption(created);
  }
  return command;
}
