export { OrecartError, type OrecartErrorCode } from "../error.ts";
export { type Random, randomBelow, seededRandom } from "../random.ts";
export type { Answer, Json, Lazy, Rows } from "./answer.ts";
export { definePuzzle, type Puzzle, type PuzzleOption, type Runs } from "./definition.ts";
export {
  type Colors,
  type Content,
  type Drawing,
  html,
  type Key,
  type Markup,
  type Panel,
  type Picture,
  type Screen,
  type View,
} from "./drawing.ts";
export type * from "./judging.ts";
export { parseChoice, parseWhole } from "./parse.ts";
export type { Replayer, Timeline } from "./replay.ts";
