// The puzzles and what solves and draws them, without anything of Node's, for a browser.
export { BUILT_IN } from "./built-in.ts";
export { illustratorOf } from "./definition/illustrator.ts";
export { PuzzleSolver } from "./definition/solver.ts";
export { withOptions } from "./definition/with-options.ts";
