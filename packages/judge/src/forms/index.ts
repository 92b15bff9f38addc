export { FORMS, LINE_ENDS, type LineEnds, partArguments, textOf } from "./arguments.ts";
export { functionsOf } from "./functions.ts";
export { type Calling, learnSolver, solverOf } from "./solver.ts";
