export { OrecartError, type OrecartErrorCode } from "../error.ts";
export { type GenerateDishOptions, generateDish } from "./dish.ts";
export { type DishAnswer, type DishOptions, solveDish } from "./solve.ts";
export { type Direction, load, spin, tilt } from "./tilt.ts";
