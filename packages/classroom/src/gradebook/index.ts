export { type Difference, type Filling, fillGradebook, type Graded, isUnjudged } from "./fill.ts";
export { type Gradebook, readGradebook } from "./gradebook.ts";
export { withHandInTimes } from "./hand-in-times.ts";
export { rosterOf } from "./match.ts";
export { moodlePages } from "./moodle-pages.ts";
export { isUploadOf } from "./upload.ts";
