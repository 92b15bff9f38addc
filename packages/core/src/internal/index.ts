// For this workspace only: the apps bundle it from source, and the published package does not export it.
export * from "../cart/auto.ts";
export { countCost } from "../cart/count-cost.ts";
export * from "../cart/floor.ts";
export * from "../cart/grid.ts";
export * from "../cart/movement.ts";
export { DEFAULT_MAX_STEPS } from "../cart/run.ts";
export { scratchCopy } from "../cart/scratch.ts";
export { packedCart } from "../cart/strategies.ts";
export { countCalls } from "../cycles/count-calls.ts";
export { mix } from "../cycles/hash.ts";
export * from "../describe.ts";
export { readDish } from "../dish/dish.ts";
export { dishSpins } from "../dish/solve.ts";
export * from "../random.ts";
export { part2Limits } from "../route/solve.ts";
export { detectEncoding } from "../text/decode.ts";
export { rowsOfJson, tryJson } from "../text/json.ts";
