/** A command also takes the puzzle's own flags. If both have a flag of the same name, the command's wins. */
import { inGroup, type OptionTable } from "@orecart/messages/options";
import {
  type OpenedPuzzle,
  openedWith,
  optionTableOf,
  type PuzzleOptions,
  requireOwnOptions,
} from "@orecart/puzzles";

export function withPuzzleFlags(table: OptionTable, { puzzle }: OpenedPuzzle): OptionTable {
  return { ...table, ...inGroup("Puzzle:", outside(table, optionTableOf(puzzle))) };
}

/** The same for a command that judges, whose help lists only those flags that change the chosen puzzle's answers. */
export function withAnswerFlags(table: OptionTable, opened: OpenedPuzzle): OptionTable {
  const rows = Object.entries(withPuzzleFlags(table, opened)).map(([name, row]) => {
    const option = opened.puzzle.options?.[name];
    return [name, { ...row, hidden: !Object.hasOwn(table, name) && (!option || option.keepsAnswers) }];
  });
  return Object.fromEntries(rows);
}

export function puzzleOptionsAmong(
  flags: object,
  table: OptionTable,
  { puzzle }: OpenedPuzzle,
): PuzzleOptions {
  return requireOwnOptions(puzzle, outside(table, { ...flags }));
}

/** The puzzle with its own flags built in, as the judge takes it. */
export function puzzleUnderFlags(flags: object, table: OptionTable, opened: OpenedPuzzle): OpenedPuzzle {
  return openedWith(opened, puzzleOptionsAmong(flags, table, opened));
}

function outside<T>(table: OptionTable, byName: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(byName).filter(([name]) => !Object.hasOwn(table, name)));
}
