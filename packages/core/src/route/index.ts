export { OrecartError, type OrecartErrorCode } from "../error.ts";
export { type GenerateRouteOptions, generateRoute, type RunLimits } from "./map.ts";
export { findRoute, type Route, type RouteAnswer, solveRoute } from "./solve.ts";
