import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("it times the real command, and gives each figure beside its target", () => {
  const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
  const run = spawnSync(process.execPath, [cli, "judging", "--submissions", "2", "--rounds", "2"], {
    encoding: "utf8",
  });
  expect(run.stdout).toMatch(
    /plain solution 2 times .*≤ 0.75×.*\n.*2 workers \/ 1 .*≥ 1.8×.*\n.*\d+ MB at the peak +< 500 MB/,
  );
  expect(run.status).toBe(run.stdout.includes("MISSED") ? 1 : 0);
});
