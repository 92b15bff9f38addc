import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { judgeMemory, judgeRatio } from "../src/targets/finding.ts";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

test("a figure is held to its target the right way up", () => {
  const times = { ours: [1, 1], other: [4, 4] };
  const targets = [{ timeAtMost: 0.3 }, { timeAtMost: 0.2 }, { speedAtLeast: 3 }, { speedAtLeast: 5 }];
  expect(targets.map((target) => judgeRatio("", times, target).met)).toEqual([true, false, true, false]);
  expect([judgeMemory("", 199e6).met, judgeMemory("", 200e6).met]).toEqual([true, false]);
});

test("targets prints a figure and a verdict for each, whatever the machine's speed", () => {
  const args = [CLI, "targets", "library", "folder", "--count", "20", "--rounds", "2"];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout.match(/\d.* the (speed|time|peak) .*(met|MISSED)$/gm)).toHaveLength(5);
  expect(status).toBe(stdout.includes("MISSED") ? 1 : 0);
});
