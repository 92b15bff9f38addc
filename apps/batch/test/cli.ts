// Runs the built command as a real process, in a folder of its own.
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

export const parseCsv = (text) => parse(text, { columns: true, bom: true });

/** A scratch folder holding `files`, removed when the test ends. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "orecart-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name) => join(cwd, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const finish = ({ status, stdout, stderr }) => ({
    status,
    stdout,
    stderr,
    get rows() {
      return parseCsv(stdout);
    },
  });
  const defaults = { cwd, encoding: "utf8", maxBuffer: 1 << 28, timeout: 150_000 };
  return {
    cwd,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    run: (args, options) => finish(spawnSync(process.execPath, [CLI, ...args], { ...defaults, ...options })),
    start: (args, options) => spawn(process.execPath, [CLI, ...args], { cwd, ...options }),
    /** In `script`, `orecart` is the command. */
    shell: (script) =>
      finish(
        spawnSync("bash", ["-c", `orecart() { "${process.execPath}" "${CLI}" "$@"; }; ${script}`], defaults),
      ),
  };
}
