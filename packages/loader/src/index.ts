export { bundleFile } from "./bundle.ts";
export { type Bundle, type Loaded, runBundle } from "./run.ts";
