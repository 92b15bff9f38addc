import { expect, test } from "vitest";
import { workspace } from "./cli.ts";

const FLOORS = '["S**"]\n["#S*#"]\n["Sx"]\n';

test("leaves the rows as they are, and does not score its own page", () => {
  const { run } = workspace({ "in/a.jsonl": FLOORS });
  const { stdout } = run(["score", "in", "--report", "in/a.html"]);
  expect(run(["score", "in", "--report", "in/a.html"])).toMatchObject({ status: 1, stdout });
});

test.each([
  [["--report", "no/a.html"], "cannot write no/a.html"],
  [["--report", "a.jsonl"], "both an input and the output"],
  [["--report", "a.csv", "--out", "a.csv"], "--report and --out both lead to a.csv"],
  [["--report", "-"], "both lead to standard output"],
])("refuses %j before any work", (flags, message) => {
  const { run } = workspace({ "a.jsonl": FLOORS });
  expect(run(["score", "a.jsonl", ...flags])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("pictures a longest run whose floor is too large to keep, unless it came through a pipe", () => {
  const input = Array(200).fill("S".padEnd(200, ".")).join("\n").replace(/\nS/g, "\n.");
  const { run, read } = workspace({ "a.txt": input });
  run(["score", "a.txt", "--report", "a.html"]);
  expect(read("a.html")).toContain('aria-label="Replay a.txt"');
  run(["score", "-", "--report", "a.html"], { input });
  expect(read("a.html")).toContain("does not hold its floor");
});

test("loads no picture code unless it is asked for a picture", () => {
  const { run } = workspace({
    "a.txt": "S*",
    "loaded.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
    "hooks.mjs": `import { writeSync } from "node:fs";
      export const load = (url, context, next) => (writeSync(2, url + "\\n"), next(url, context));`,
  });
  const loaded = (...args) => run(args, { env: { NODE_OPTIONS: "--import ./loaded.mjs" } }).stderr;
  expect(loaded("score", "a.txt", "--report", "a.html")).toMatch(/^(?=.*drawing-).*linkedom/s);
  expect(loaded("score", "a.txt")).not.toMatch(/drawing-|linkedom|esbuild/);
  expect(loaded("show", "a.txt", "--html", "a.html")).not.toMatch(/linkedom/);
});

test("writes the same page after a full disk and --resume", () => {
  const { run, shell, read } = workspace();
  run(["generate", "--count", "15000", "--kind", "walled", "--out", "a.jsonl"]);
  const score = (name) => `orecart score a.jsonl --out ${name}.csv --report ${name}.html`;
  shell(score("whole"));
  expect(shell(`ulimit -f 1500; ${score("cut")}`).status).not.toBe(0);
  expect(shell(`${score("cut")} --resume`).stderr).toContain("resumed");
  expect(read("cut.html") === read("whole.html")).toBe(true);
});
