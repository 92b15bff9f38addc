import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Builds with the pinned pnpm, which npx fetches, and keeps standard output free for results. */
export function build() {
  const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));
  return spawnSync(`npx --yes --prefer-offline ${packageManager} --silent run build`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  }).status;
}
