import { spawnSync } from "node:child_process";
import { findConfinement } from "../../src/runtimes/native/index.ts";

export const confinement = await findConfinement(true).catch(() => undefined);

/** Even without a sandbox, the runtime needs Linux, tar and util-linux. */
export const cannotRunBare = await findConfinement(false).then(
  () => false,
  (error) => {
    console.warn(`Skipping tests of --no-sandbox: ${error.message}`);
    return true;
  },
);

/** Whether tests that need the sandbox and these commands must be skipped. It says so. */
export function lacks(commands: string[], options = {}) {
  const missing = commands.filter((command) => spawnSync(command, ["--version"], options).status !== 0);
  if (!confinement) missing.unshift("a working bubblewrap");
  if (missing.length > 0)
    console.warn(`Skipping tests of the native runtime, for want of ${missing.join(" and ")}.`);
  return missing.length > 0;
}
