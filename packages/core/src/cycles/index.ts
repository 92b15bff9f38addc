export { OrecartError, type OrecartErrorCode } from "../error.ts";
export type { Cycle, CycleLength } from "./conclude.ts";
export { CYCLE_STRATEGIES, type CycleStrategy } from "./detectors.ts";
export { type FindCycleOptions, findCycle } from "./search.ts";
export { type StateAfterOptions, stateAfter } from "./state-after.ts";
export { type TotalAfterOptions, totalAfter } from "./total-after.ts";
