// Every name that a release exported is still there, in the built package and through its `exports`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("..", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const released = JSON.parse(read("test/fixtures/released/exports.json"));
const subpaths = Object.keys(released);

// In a process of its own, so that Node resolves the names and not the test runner.
const script = `(async () => {
  const names = { import: {}, require: {} };
  for (const subpath of ${JSON.stringify(subpaths)}) {
    names.import[subpath] = Object.keys(await import(subpath));
    names.require[subpath] = Object.keys(require(subpath));
  }
  console.log(JSON.stringify(names));
})()`;
const built = JSON.parse(execFileSync(process.execPath, ["-e", script], { cwd: root, encoding: "utf8" }));

test.for(subpaths)("%s keeps its values and types, for import and for require", (subpath) => {
  const { values, types } = released[subpath];
  const conditions = JSON.parse(read("package.json")).exports[subpath.replace("@orecart/core", ".")];
  for (const way of ["import", "require"]) {
    expect(built[way][subpath]).toEqual(expect.arrayContaining(values.split(" ")));
    const lists = read(conditions[way].types).match(/(?<=^export (?:type )?\{)[^}]*/gm);
    const declared = lists.join(",").match(/\w+(?=\s*(?:,|$))/g);
    expect(declared).toEqual(expect.arrayContaining(`${values} ${types}`.match(/\w+/g)));
  }
});
