import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findConfinement, nativeRuntime } from "@orecart/sandbox/native";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { cannotRunBare } from "./machine.ts";

const folder = mkdtempSync(join(tmpdir(), "orecart-refusal-"));
const onLinux = test.skipIf(cannotRunBare);
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

onLinux("without bubblewrap it refuses, and says how to get it", async () => {
  vi.stubEnv("PATH", join(folder, "empty"));
  await expect(findConfinement(true)).rejects.toThrow(
    /no bwrap on PATH.*apt install bubblewrap.*--no-sandbox/,
  );
  expect(await findConfinement(false)).toBe("none");
});

onLinux.each([
  ["No permissions to create new namespace", /No permissions.*user namespaces.*--no-sandbox/],
  ["Unknown option --disable-userns", /version 0.8 or later/],
])("it refuses a bubblewrap that says %s", async (complaint, advice) => {
  writeFileSync(join(folder, "bwrap"), `#!/bin/sh\necho "bwrap: ${complaint}" >&2; exit 1`, { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  await expect(findConfinement(true)).rejects.toThrow(advice);
});

test.each([
  ["a.py", "cannot run Python: there is no python3 on PATH"],
  ["a.rs", "cannot run Rust: there is no rustc on PATH"],
  ["a.c", "cannot run C: there is no gcc on PATH"],
  ["a.cpp", "cannot run C++: there is no g++ on PATH"],
])("a missing toolchain for %s is the judge's error", async (path, message) => {
  vi.stubEnv("PATH", join(folder, "empty"));
  const runtime = nativeRuntime({ confinement: "none", limits: { memory: 2 ** 30 } });
  const program = { files: [{ path, text: "" }], definesEntry: false };
  expect(await runtime.prepare(program, 0)).toEqual({ kind: "judge-error", cause: "no-toolchain", message });
});
