// Runs solution.cjs on suite.jsonl, both in the working folder.
const { oreRun } = require(`${process.cwd()}/solution.cjs`);
for (const line of require("node:fs").readFileSync("suite.jsonl", "utf8").trim().split("\n")) {
  const { rows, expected } = JSON.parse(line);
  if (oreRun(rows) !== expected) process.exitCode = 1;
}
