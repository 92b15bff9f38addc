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
  const run = spawnSync(process.execPath, [cli, "judging", "--submissions", "2"], { encoding: "utf8" });
  expect(run.status).toBe(0);
  expect(run.stdout).toMatch(
    /against plain +\d.*target[\s\S]*2 workers over 1 +\d[\s\S]*peak memory +\d+ MB/,
  );
});
