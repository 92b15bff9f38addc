import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

test("targets prints a figure and a verdict for each, whatever the machine's speed", () => {
  const args = [CLI, "targets", "library", "folder", "--count", "20", "--rounds", "2"];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout.match(/\d.* the (speed|time|peak) .*(met|MISSED)$/gm)).toHaveLength(5);
  expect(status).toBe(stdout.includes("MISSED") ? 1 : 0);
});
