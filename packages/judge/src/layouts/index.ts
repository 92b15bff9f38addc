export { isAfter, parseDue } from "./due.ts";

// Apart from the code that reads them, so that a command's help costs no start-up time.
export const LAYOUTS = [
  "files",
  "folders",
  "sections",
  "moodle",
  "blackboard",
  "brightspace",
  "gradescope",
  "canvas",
] as const;
export type Layout = (typeof LAYOUTS)[number];
