import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { RunError } from "@orecart/messages";

/** `--packages` names a node_modules folder, or the folder that holds one. */
export function packagesFolder(given: string): string {
  const folder = resolve(basename(resolve(given)) === "node_modules" ? given : join(given, "node_modules"));
  if (existsSync(folder)) return join(realpathSync(join(folder, "..")), "node_modules");
  throw new RunError(
    "bad-option",
    `--packages is ${given}, but there is no ${folder}; run npm install there first`,
  );
}
