export { type Filling, fillGradebook, type Graded } from "./fill.ts";
export { type Gradebook, readGradebook } from "./gradebook.ts";
export { moodlePages } from "./moodle-pages.ts";
