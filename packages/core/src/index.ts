export { type Floor, parseFloor } from "./cart/floor.ts";
export { FLOOR_KINDS, type FloorKind, type GenerateFloorOptions, generateFloor } from "./cart/generate.ts";
export type { Cart, Heading, Run } from "./cart/run.ts";
export { oreRun, type SimulateOptions, simulate } from "./cart/simulate.ts";
export { CART_STRATEGIES, type CartStrategy } from "./cart/strategies.ts";
export { type CartEvent, type TraceStep, trace } from "./cart/trace.ts";
export { OrecartError, type OrecartErrorCode } from "./error.ts";
