// What the judge takes from the cart.
export { describePath } from "./drawing/path.ts";
export { LEFTOVER_STATE } from "./mistakes/catalogue.ts";
export { ENDLESS } from "./mistakes/flawed-run.ts";
export type { NamedMistake } from "./mistakes/mistake.ts";
export { nameMistake, type Observation } from "./mistakes/name-mistake.ts";
export { shrinking } from "./shrink.ts";
export { floors } from "./suite/floors.json";
export { isLegal } from "./suite/legal.ts";
export { searchSuite } from "./suite/search-suite.ts";
