export { BUILT_IN } from "./built-in.ts";
export { illustratorOf } from "./definition/illustrator.ts";
export {
  loadPart,
  type OpenedPuzzle,
  openPuzzle,
  type PuzzleSource,
  puzzleFiles,
  puzzleFrom,
} from "./definition/open.ts";
export { optionTableOf, type PuzzleOptions, readOptions, requireOwnOptions } from "./definition/options.ts";
export {
  type Cells,
  columnsOf,
  isUndecided,
  nounOf,
  PuzzleSolver,
  type Solved,
} from "./definition/solver.ts";
export { openedWith, originOf, withOptions } from "./definition/with-options.ts";
