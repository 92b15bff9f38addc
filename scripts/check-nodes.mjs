// Runs the one existing build on each Node given: node scripts/check-nodes.mjs NODE...
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { oreRun } from "../packages/core/dist/index.js";
import { root } from "./pnpm.mjs";

const nodes = process.argv.slice(2).map((node) => resolve(node));
if (nodes.length === 0) {
  console.error("Usage: node scripts/check-nodes.mjs PATH_TO_NODE...");
  process.exit(2);
}

const cwd = mkdtempSync(join(tmpdir(), "orecart-nodes-"));
process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
const run = (node, args) =>
  execFileSync(node, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26, timeout: 300_000 });
const app = (node, name, words) => run(node, [join(root, `apps/${name}/dist/cli.js`), ...words.split(" ")]);
const parseLines = (text) => text.trimEnd().split("\n").map(JSON.parse);

// Enough floors to start the pool.
const generate = (out) => app(process.execPath, "batch", `generate --count 20000 --out ${out}`);
const scores = parseLines(generate("-")).map(({ rows }) => oreRun(rows));
generate("floors.zip");
writeFileSync(join(cwd, "floor.txt"), "S.*.*\n");
writeFileSync(join(cwd, "suite.jsonl"), '["S.*.*"]\n["#S*#"]\n["S*T","..*"]\n');
writeFileSync(join(cwd, "zero.js"), "function oreRun() { return 0; }\n");
cpSync(join(root, "examples/variants/plain.ts"), join(cwd, "plain.ts"));

const column = (node, words, name) =>
  parseLines(app(node, "batch", `${words} --format jsonl`)).map((row) => row[name]);

const checks = {
  "score, one file": (node) => assert.deepEqual(column(node, "score floor.txt", "score"), [2]),
  "score, on the pool": (node) =>
    assert.deepEqual(column(node, "score floors.zip --workers 2", "score"), scores),
  judge(node) {
    const verdicts = column(node, "judge plain.ts zero.js --suite suite.jsonl", "verdict");
    assert.deepEqual(verdicts, ["accepted", "wrong-answer"]);
  },
  bench(node) {
    const flags = "--quick --rounds 2 --timeout 60 --workload typical --strategy brent --variant plain.ts";
    app(node, "bench", `${flags} --json bench.json`);
    const { machine, workloads } = JSON.parse(readFileSync(join(cwd, "bench.json"), "utf8"));
    assert.equal(`v${machine.node}\n`, run(node, ["--version"]));
    assert.deepEqual(workloads[0].ranked.map(({ contender }) => contender).sort(), [
      "brent",
      "oreRun",
      "plain.ts",
    ]);
  },
};

for (const node of nodes) {
  const version = run(node, ["--version"]).trim();
  for (const [name, check] of Object.entries(checks)) {
    try {
      check(node);
      console.log(`Node ${version}: ${name}: ok`);
    } catch (error) {
      console.error(`Node ${version}: ${name}: FAILED\n${error.message.slice(0, 2000)}`);
      process.exitCode = 1;
    }
  }
}
