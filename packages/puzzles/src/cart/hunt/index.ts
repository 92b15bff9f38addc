export type { Find, Goal } from "./anneal.ts";
export { huntRound, type Round, roundSeeds } from "./round.ts";
