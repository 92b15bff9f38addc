// Runs solutions under the native runtime, as the user whose id is given, and prints how each one went.
import { findConfinement, nativeRuntime } from "@orecart/sandbox/native";

const { uid, sandbox = true, solutions } = JSON.parse(process.argv[2]);
if (uid !== process.getuid()) {
  process.setgroups([]);
  process.setgid(uid);
  process.setuid(uid);
}
const confinement = await findConfinement(sandbox);
const limits = { memory: 96 * 2 ** 20 };
const runtime = nativeRuntime({ confinement, limits });
const results = {};
for (const [name, { path = "main.py", text, seconds = 30 }] of Object.entries(solutions)) {
  limits.seconds = seconds;
  const prepared = await runtime.prepare({ files: [{ path, text }] }, 0);
  const setup = { input: "the input", own: [], args: [], isMain: true, output: 10_000 };
  const session = await prepared.start?.(setup, 1);
  await session?.close();
  await prepared.dispose?.();
  results[name] = session?.started ?? { fault: prepared };
}
console.log(JSON.stringify(results));
