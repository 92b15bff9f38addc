export { OrecartError, type OrecartErrorCode } from "../error.ts";
export { type Random, randomBelow, seededRandom } from "../random.ts";
export type { Answer, Rows } from "./answer.ts";
export { definePuzzle, type Lazy, type Puzzle, type PuzzleOption, type Runs } from "./definition.ts";
export type { Colors, Drawing, Key, Panel, Picture, Screen, View } from "./drawing.ts";
export type * from "./judging.ts";
export { type Content, html, type Markup } from "./markup.ts";
export { parseChoice, parseWhole } from "./parse.ts";
export type { Replayer, Timeline } from "./replay.ts";
