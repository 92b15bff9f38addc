export { type Calling, learnSolver, solverOf } from "./in-process.ts";
