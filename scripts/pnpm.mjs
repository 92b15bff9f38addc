import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Installs and builds with the pinned pnpm, which npx fetches. It shows their output only if they fail. */
export function build() {
  const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));
  if (!existsSync(`${root}apps/batch/dist`)) console.error("Installing and building, this once…");
  const { status, stdout, stderr } = spawnSync(`npx --yes --prefer-offline ${packageManager} run build`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, npm_config_loglevel: "warn" },
    encoding: "utf8",
  });
  if (status !== 0) console.error(stdout + stderr);
  return status;
}
