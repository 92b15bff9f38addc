/** A puzzle's own flags stand among a command's. Where both have a name, it is the command's. */
import { inGroup, type OptionTable } from "@orecart/messages/options";
import { type OpenedPuzzle, optionTableOf, type PuzzleOptions, requireOwnOptions } from "@orecart/puzzles";

export function withPuzzleFlags(table: OptionTable, { puzzle }: OpenedPuzzle): OptionTable {
  return { ...table, ...inGroup("Puzzle:", outside(table, optionTableOf(puzzle))) };
}

export function puzzleOptionsAmong(
  flags: object,
  table: OptionTable,
  { puzzle }: OpenedPuzzle,
): PuzzleOptions {
  return requireOwnOptions(puzzle, outside(table, { ...flags }));
}

function outside<T>(table: OptionTable, byName: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(byName).filter(([name]) => !Object.hasOwn(table, name)));
}
