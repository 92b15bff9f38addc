/** The limit of the judge's speed: plain `node`, running a solution on the cart's cases. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import type { Submission } from "./classes.ts";
import type { Processes } from "./processes.ts";

/** Returns a function that gives one such run's nanoseconds, start-up included. */
export function plainNode(run: Processes, { text }: Submission): () => number {
  const driver = fileURLToPath(new URL("../solutions/run-suite.cjs", import.meta.url));
  writeFileSync(join(run.folder, "solution.cjs"), transformSync(text, { loader: "ts", format: "cjs" }).code);
  run.watch(["suite", "--out", "suite.jsonl"]);
  return () => run.time(process.execPath, [driver]);
}
