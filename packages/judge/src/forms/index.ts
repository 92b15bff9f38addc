export { FORMS, LINE_ENDS, type LineEnds, partArguments, textOf } from "./arguments.ts";
export { functionsOf } from "./functions.ts";
