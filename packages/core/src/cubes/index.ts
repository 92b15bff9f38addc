export { OrecartError, type OrecartErrorCode } from "../error.ts";
export type { Cubes } from "./bag.ts";
export { type Game, parseGames } from "./games.ts";
export { type GenerateCubesOptions, generateCubes } from "./generate.ts";
export type { CubesAnswer } from "./scan.ts";
export { type CubesOptions, solveCubes } from "./solve.ts";
