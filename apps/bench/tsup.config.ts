import { rmSync } from "node:fs";
import { appBuild } from "../../tsup.app.ts";
import { quickStart } from "../../tsup.start.ts";

const { entry, ...shared } = { ...appBuild(), clean: false };
const { "trial.worker": worker, ...others } = entry as Record<string, string>;

// The builds run at once, so neither may clean up.
rmSync("dist", { recursive: true, force: true });

// A race starts hundreds of workers.
export default [
  { ...shared, entry: others },
  { ...shared, ...quickStart("trial.worker", worker) },
];
