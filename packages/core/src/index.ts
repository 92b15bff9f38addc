export { type Floor, parseFloor } from "./cart/floor.ts";
export { FLOOR_KINDS, type FloorKind, type GenerateFloorOptions, generateFloor } from "./cart/generate.ts";
export { oreRun } from "./cart/ore-run.ts";
export type { Cart, Heading, Run } from "./cart/run.ts";
export { CART_STRATEGIES, type CartStrategy, type SimulateOptions, simulate } from "./cart/simulate.ts";
export { type CartEvent, type TraceStep, trace } from "./cart/trace.ts";
export { OrecartError, type OrecartErrorCode } from "./error.ts";
