// The insides that Orecart's own packages share with the engines. None of it is stable.

// Packed poses and flat squares, for the hunt and for drawing a run.
export * from "./cart/auto.ts";
// The engines as sequences, and their costs, for the bench.
export { countCost, tableBytes } from "./cart/count-cost.ts";
export * from "./cart/floor.ts";
export * from "./cart/grid.ts";
export * from "./cart/movement.ts";
export { scratchCopy } from "./cart/scratch.ts";
// The steps between bytes and rows.
export { simulateBytes } from "./cart/simulate-bytes.ts";
export { packedCart } from "./cart/strategies.ts";
// The defaults that the help and the drawings quote.
export { COLOURS, DEFAULT_BAG } from "./cubes/bag.ts";
export { countCalls } from "./cycles/count-calls.ts";
export { mix } from "./cycles/hash.ts";
export { readDish } from "./dish/dish.ts";
export { DEFAULT_SPINS, dishSpins, rowsAfterSpins } from "./dish/solve.ts";
export { describeValue } from "./error.ts";
export { loadPart } from "./puzzle/lazy.ts";
export { bands, shrinkBy } from "./puzzle/shrinking.ts";
export { LONG_RUNS, part2Limits, SHORT_RUNS } from "./route/solve.ts";
export { findGridFault, toRows } from "./rows.ts";
export { decodeWithEncoding, type Encoding, toWindows1252 } from "./text/decode.ts";
export { rowsOfJson, tryJson } from "./text/json.ts";
export { tidyLines } from "./text/lines.ts";
export { printable, spellOut, visible } from "./text/printable.ts";
