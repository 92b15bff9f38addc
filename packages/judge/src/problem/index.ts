export { type Example, examplesOf } from "./examples.ts";
export { problemSuite } from "./problem-suite.ts";
export { Validators } from "./validators.ts";
