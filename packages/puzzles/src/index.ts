export { BUILT_IN } from "./built-in.ts";
export { illustratorOf } from "./definition/illustrator.ts";
export {
  ARCHIVE_ENDING,
  isProblemPackage,
  type OpenedPuzzle,
  openPuzzle,
  type PuzzleSource,
  puzzleFiles,
  puzzleFrom,
} from "./definition/open.ts";
export { optionTableOf, type PuzzleOptions, readOptions, requireOwnOptions } from "./definition/options.ts";
export { entryOf, loadPart, originOf } from "./definition/parts.ts";
export {
  columnsOf,
  isUndecided,
  nounOf,
  PuzzleSolver,
  type Refusal,
  type Solved,
} from "./definition/solver.ts";
export { openedWith, withOptions } from "./definition/with-options.ts";
