// What Orecart's own packages share with the engines. None of it is stable.

// Packed poses and flat squares, for drawing a run, for the models of mistakes and for the hunt.
export { runAuto } from "./cart/auto.ts";
// The engines as sequences, and their costs, for the bench.
export { countCost, tableBytes } from "./cart/count-cost.ts";
export { gridOf, LEGAL_SIDE, LEGAL_SWITCHES, startPose } from "./cart/floor.ts";
export { type Grid, readGrid, SQUARES } from "./cart/grid.ts";
export { advance, EAST, FLIP, HEADINGS, moved, poseOf, Square, turn } from "./cart/movement.ts";
export { scratchCopy } from "./cart/scratch.ts";
// Text code that core needs itself, and of which there should be no second copy.
export { simulateBytes } from "./cart/simulate-bytes.ts";
export { packedCart } from "./cart/strategies.ts";
// The other puzzles' defaults and steps, for their drawings.
export { COLOURS, DEFAULT_BAG } from "./cubes/bag.ts";
export { countCalls } from "./cycles/counting.ts";
export { readDish } from "./dish/dish.ts";
export { DEFAULT_SPINS, dishSpins, rowsAfterSpins } from "./dish/solve.ts";
export { describeValue } from "./error.ts";
export { LONG_RUNS, part2Limits, SHORT_RUNS } from "./route/solve.ts";
export { findGridFault, toRows } from "./rows.ts";
export { decodeWithEncoding, type Encoding, toWindows1252 } from "./text/decode.ts";
export { isFence, isFromSpreadsheet, type LineForm, MOST_TEXT_LINES, skippedNotes } from "./text/frame.ts";
export { GAME_LINES } from "./text/games.ts";
export { gridLines } from "./text/grid-lines.ts";
export { rowsOfJson, tryJson } from "./text/json.ts";
export { tidyLines, trimText } from "./text/lines.ts";
export { printable, spellOut, visible } from "./text/printable.ts";
export { opensList } from "./text/quoted.ts";
