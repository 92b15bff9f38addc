// Packs the built packages, installs the tarballs into an empty project and uses them as a stranger would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./pnpm.mjs";

const project = mkdtempSync(join(tmpdir(), "orecart-packages-"));
process.on("exit", () => rmSync(project, { recursive: true, force: true }));
const run = (command, args, cwd = project) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const bin = (name, ...args) => run(join(project, "node_modules/.bin", name), args);
const manifest = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

// `npm install git+…` installs the root package, which must therefore bring what the apps need.
assert.deepEqual(manifest(".").dependencies, {
  ...manifest("apps/batch").dependencies,
  ...manifest("apps/bench").dependencies,
});
assert.equal(manifest("packages/core").dependencies, undefined);

for (const folder of ["packages/core", "apps/batch", "apps/bench"]) {
  run("pnpm", ["pack", "--pack-destination", project], join(root, folder));
}
const tarballs = readdirSync(project).map((name) => join(project, name));
for (const tarball of tarballs) {
  run("publint", ["run", tarball, "--strict"], root);
  assert.match(run("tar", ["-tzf", tarball]), /^package\/README\.md$/m);
}
writeFileSync(join(project, "package.json"), '{ "private": true }');
run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...tarballs]);

const consumer = `import { OrecartError, oreRun, parseFloor, type Run, simulate } from "@orecart/core";
import { solveCubes } from "@orecart/core/cubes";
import { findCycle } from "@orecart/core/cycles";
import { solveDish } from "@orecart/core/dish";
import { solveRoute } from "@orecart/core/route";
import { tidyGrid } from "@orecart/core/text";

const run: Run = simulate(parseFloor(tidyGrid("s, *", "S*").rows));
const refusals = [solveCubes, solveDish, solveRoute].map((solve) => {
  try {
    return solve("?");
  } catch (error) {
    return Object.getPrototypeOf(error) === OrecartError.prototype;
  }
});
console.log(oreRun(["S**"]), run.outcome, findCycle(0, (n: number) => (n + 1) % 3).outcome, ...refusals);
`;
for (const name of ["use.mts", "use.cts"]) writeFileSync(join(project, name), consumer);
run("tsc", ["--strict", "--module", "node16", "use.mts", "use.cts"]);
for (const name of ["use.mjs", "use.cjs"]) assert.equal(run("node", [name]), "2 exit loop true true true\n");

// The functions, with their types, and a puzzle's file that imports core from a folder where it is not installed.
const away = mkdtempSync(join(tmpdir(), "orecart-puzzle-"));
process.on("exit", () => rmSync(away, { recursive: true, force: true }));
cpSync(join(root, "examples/lanterns.ts"), join(away, "lanterns.ts"));
const caller = `import { RunError, score } from "@orecart/batch";

const upload = (text: string) => [{ name: "a", bytes: new TextEncoder().encode(text) }];
for await (const row of score(upload("S**"))) console.log(row.score satisfies number | null);
for await (const row of score(upload("L.."), { puzzle: ${JSON.stringify(join(away, "lanterns.ts"))}, reach: 1 })) {
  console.log(row.dark, new RunError("no-input", "").code);
}
`;
writeFileSync(join(project, "call.mts"), caller);
cpSync(join(root, "examples/lanterns.ts"), join(project, "lanterns.mts"));
for (const name of ["puzzle-types", "cycle-types"])
  cpSync(join(root, `packages/core/test/fixtures/${name}.ts`), join(project, `${name}.mts`));
const typed = ["call.mts", "lanterns.mts", "puzzle-types.mts", "cycle-types.mts"];
run("tsc", ["--strict", "--module", "node16", "--target", "es2022", ...typed]);
assert.equal(run("node", ["call.mjs"]), "2\n1 no-input\n");

// Enough floors to start the pool, and one run of everything that loads a library of its own.
for (const archive of ["floors.zip", "floors.tgz"]) {
  bin("orecart", "generate", "--count", "20000", "--out", archive, "--quiet");
  assert.equal(
    bin("orecart", "score", archive, "--report", "scores.html", "--quiet").match(/,ok,/g).length,
    20_000,
  );
}
bin("orecart", "publish", "--out", "site", "--puzzle", join(away, "lanterns.ts"), "--reveal", "--quiet");
assert.match(readFileSync(join(project, "site/index.html"), "utf8"), /Lanterns hang in a cave/);
cpSync(join(root, "examples/variants/plain.ts"), join(project, "plain.ts"));
assert.match(bin("orecart", "judge", "plain.ts", "--quiet"), /,accepted,/);
assert.match(
  bin(
    "orecart-bench",
    "--quick",
    "--core-share",
    "0",
    "--workload",
    "typical",
    "--strategy",
    "auto",
    "--variant",
    "plain.ts",
  ),
  /plain/,
);
console.log("The packed packages work.");
