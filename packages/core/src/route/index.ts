export { OrecartError, type OrecartErrorCode } from "../error.ts";
export { type GenerateRouteOptions, generateRoute } from "./generate.ts";
export type { RunLimits } from "./map.ts";
export { findRoute, type Route, type RouteAnswer, solveRoute } from "./solve.ts";
