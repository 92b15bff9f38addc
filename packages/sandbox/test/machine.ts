import { spawnSync } from "node:child_process";
import { findConfinement, nativeRuntime } from "@orecart/sandbox/native";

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
  const works = (command) =>
    spawnSync(command, [command === "go" ? "version" : "--version"], options).status === 0;
  const missing = commands.filter((command) => !works(command));
  if (!confinement) missing.unshift("a working bubblewrap");
  if (missing.length > 0)
    console.warn(`Skipping tests of the native runtime, for want of ${missing.join(" and ")}.`);
  return missing.length > 0;
}

export const native = (seconds = 30) => nativeRuntime({ confinement, limits: { memory: 2 ** 29, seconds } });

/** Runs the first file as a script, once for each setup, and returns how each run went. */
export async function runScript(runtime, texts: Record<string, string>, setups: object[]) {
  const prepared = await runtime.prepare(
    { files: Object.entries(texts).map(([path, text]) => ({ path, text })) },
    0,
  );
  if ("kind" in prepared) return [{ output: "", fault: prepared }];
  const results = [];
  for (const setup of setups) {
    const usual = { input: "12\n34", own: [], args: ["input.txt"], isMain: true, output: 1000 };
    const session = await prepared.start({ ...usual, ...setup }, 1);
    await session.close();
    results.push(session.started);
  }
  await prepared.dispose();
  return results;
}
