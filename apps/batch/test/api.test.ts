import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { judge, RunError, score } from "@orecart/batch";
import { expect, test } from "vitest";
import { zipParts } from "../src/generate/zip-parts.ts";
import { workspace } from "./cli.ts";

const INDEX = new URL("../dist/index.js", import.meta.url).href;
const bytes = (text) => new TextEncoder().encode(text);

async function all(rows) {
  const taken = [];
  for await (const row of rows) taken.push(row);
  return taken;
}

test("paths and bytes give the rows of --format jsonl, in order", async () => {
  const zip = Buffer.concat([
    ...zipParts([
      { name: "a.txt", bytes: Buffer.from("S**") },
      { name: "b.txt", bytes: Buffer.from("S?") },
    ]),
  ]);
  const space = workspace({ "one.txt": "#S#", "upload.zip": zip });
  const printed = space.run(["score", space.path("one.txt"), "upload.zip", "--format", "jsonl"]).stdout;
  const rows = await all(score([space.path("one.txt"), { name: "upload.zip", bytes: new Uint8Array(zip) }]));
  expect(rows).toEqual(
    printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  expect(rows.map((row) => row.score)).toEqual([-1, 2, null]);
});

test("options are the flags in camel case, with plain values", async () => {
  const games = [{ name: "games", bytes: bytes("Game 7: 20 red") }];
  const [cubes] = await all(
    score(games, { puzzle: "cubes", bag: { red: 20, green: 0, blue: 0 }, maxFileSize: "1K" }),
  );
  expect(cubes).toEqual({ file: "games", status: "ok", part1: 7, part2: 0, message: null });
  const [dish] = await all(
    score([{ name: "dish", bytes: bytes(".\nO") }], { puzzle: "dish", spins: 10n ** 18n }),
  );
  expect(dish).toMatchObject({ part1: 2, part2: 1 });
});

test.each([
  [["gone.txt"], {}, "cannot-read", "cannot read gone.txt"],
  [[], {}, "no-input", "found no input"],
  ["a.txt", {}, "bad-option", "no array"],
  [[{ name: "a", bytes: "S" }], {}, "bad-option", "inputs[0]"],
  [[], { workers: 0 }, "bad-option", "workers is 0"],
  [[], { maxStep: 1 }, "bad-option", "maxStep"],
  [[], { spins: 1 }, "bad-option", "is for --puzzle dish"],
  [[], { puzzle: "./gone.ts" }, "bad-puzzle", "no such file"],
])("%j with %j throws a RunError", async (inputs, options, code, message) => {
  const error = await all(score(inputs, options)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RunError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test("an abort throws its reason, even while a solver never returns, and leaves no output", async () => {
  const space = workspace({
    "mine.js": 'export default { name: "stuck", answers: ["a"], solve() { for (;;); } };',
  });
  const reason = new Error("the upload was cancelled");
  const inputs = [{ name: "a", bytes: bytes("a") }];
  await expect(all(score(inputs, { signal: AbortSignal.abort(reason) }))).rejects.toBe(reason);

  const controller = new AbortController();
  setTimeout(() => controller.abort(reason), 500);
  const options = { puzzle: space.path("mine.js"), signal: controller.signal, out: space.path("out.csv") };
  await expect(all(score(inputs, options))).rejects.toBe(reason);
  expect(["out.csv", "out.csv.partial"].filter((name) => existsSync(space.path(name)))).toEqual([]);
});

test("it waits for a slow caller, prints nothing, handles no signal and leaves no file open after a break", () => {
  const lines = 400_000;
  const space = workspace({
    "in.jsonl": '["S"]\n'.repeat(lines),
    "counts.js": `import { appendFileSync } from "node:fs";
      let calls = 0;
      export default { name: "counts", answers: ["a"], solve() {
        if (++calls % 1000 === 0) appendFileSync("calls", ".");
        return { a: 1 };
      } };`,
    "use.mjs": `import { score } from "${INDEX}";
      import { existsSync, readdirSync, readlinkSync } from "node:fs";
      let [started, handlers] = [0, 0];
      process.on("worker", () => started++);
      for await (const row of score(["in.jsonl"], { puzzle: "./counts.js", workers: 2 })) {
        await new Promise((resolve) => setTimeout(resolve, 700));
        handlers = ["SIGINT", "SIGTERM", "SIGHUP"].reduce((sum, name) => sum + process.listenerCount(name), 0);
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, 50));
      const fds = existsSync("/proc/self/fd") ? readdirSync("/proc/self/fd").map((fd) => "/proc/self/fd/" + fd) : [];
      const open = fds.filter((fd) => existsSync(fd) && readlinkSync(fd).endsWith("in.jsonl")).length;
      console.log(JSON.stringify({ pooled: started > 0, handlers, open }));`,
    calls: "",
  });
  const { stdout, stderr, status } = spawnSync(process.execPath, ["use.mjs"], {
    cwd: space.cwd,
    encoding: "utf8",
  });
  expect({ stdout, stderr, status }).toEqual({
    stdout: '{"pooled":true,"handlers":0,"open":0}\n',
    stderr: "",
    status: 0,
  });
  expect(space.read("calls").length * 1000).toBeLessThan(lines / 2);
});

test("judge grades bytes", async () => {
  const space = workspace({ "suite.jsonl": '["S*"]\n["S**"]\n' });
  const right = readFileSync(new URL("../../../examples/variants/plain.ts", import.meta.url));
  const inputs = [
    { name: "ada.ts", bytes: right },
    { name: "bo.js", bytes: bytes("const oreRun = () => 1;") },
  ];
  expect(await all(judge(inputs, { suite: space.path("suite.jsonl") }))).toMatchObject([
    { learner: "ada", verdict: "accepted", passed: 2, total: 2, counterexample: null },
    { learner: "bo", verdict: "wrong-answer", passed: 1, got: 1 },
  ]);
});
