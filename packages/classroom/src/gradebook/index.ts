export { type Difference, type Filling, fillGradebook, type Graded } from "./fill.ts";
export { type Gradebook, readGradebook } from "./gradebook.ts";
export { rosterOf } from "./match.ts";
export { moodlePages } from "./moodle-pages.ts";
export { isUploadOf } from "./upload.ts";
