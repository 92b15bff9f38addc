import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const example = (path) => here(`../../../examples/${path}`);
export const fixture = (path) => here(`fixtures/${path}`);
export const names = (entries) => entries.map(({ contender }) => contender).sort();
export const named = (entries, name) => entries.find(({ contender }) => contender === name);

/** A folder outside the repository, in which the real command runs. */
export function scratch() {
  const cwd = mkdtempSync(join(tmpdir(), "orecart-bench-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const write = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
    return name;
  };
  const run = (args, env = {}) =>
    spawnSync(process.execPath, [here("../dist/cli.js"), ...args], {
      cwd,
      encoding: "utf8",
      env: { ...process.env, NO_COLOR: "1", ...env },
    });
  /** The shortest race, which counts every timing because other tests share the machine. `flags` are split at spaces, and `more` are not. */
  const bench = (flags, ...more) => {
    const ran = run([
      ...`--quick --rounds 2 --timeout 60 --core-share 0 --json out.json ${flags}`.split(" "),
      ...more,
    ]);
    return { ...ran, result: ran.status === 2 ? undefined : JSON.parse(read("out.json")) };
  };
  return { cwd, read, write, run, bench };
}

export const variants = (...files) => files.flatMap((file) => ["--variant", file]);
