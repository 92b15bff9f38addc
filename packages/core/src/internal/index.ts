// For this workspace only: the apps bundle it from source, and the published package does not export it.
export * from "../cart/auto.ts";
export * from "../cart/floor.ts";
export * from "../cart/grid.ts";
export * from "../cart/movement.ts";
export { DEFAULT_MAX_STEPS } from "../cart/run.ts";
export * from "../describe.ts";
export * from "../random.ts";
