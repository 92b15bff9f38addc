import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { PLAIN } from "../src/judging/plain.ts";
import { inventSubmissions } from "../src/judging/submissions.ts";

test("the yardstick is the plain solution of the examples", () => {
  expect(PLAIN).toBe(readFileSync(new URL("../../../examples/variants/plain.ts", import.meta.url), "utf8"));
});

test("the class is distinct, and a third of it really differs from the plain solution", () => {
  const texts = inventSubmissions(200).map(({ text }) => text);
  expect(new Set(texts).size).toBe(200);
  expect(texts.filter((text) => text.replace(/seen\d+/g, "seen") !== PLAIN)).toHaveLength(67);
});

test("it times the real command, and gives each figure beside its target", () => {
  const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
  const run = spawnSync(process.execPath, [cli, "judging", "--submissions", "2", "--rounds", "2"], {
    encoding: "utf8",
  });
  expect(run.stdout).toMatch(
    /plain solution 2 times .*≤ 0.75×.*\n.*2 workers \/ 1 .*≥ 1.8×.*\n.*\d+ MB at the peak +< 500 MB/,
  );
  expect(run.status).toBe(run.stdout.includes("MISSED") ? 1 : 0);
});
