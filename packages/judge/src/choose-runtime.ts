/** Chooses where a run's solutions are run. */

import { RunError } from "@orecart/messages";
import { DEFAULT_LIMITS } from "@orecart/sandbox";
import type { NativeOptions } from "@orecart/sandbox/native";
import type { Problem } from "./problem/problem.ts";

export type RuntimeOptions = {
  runtime: "auto" | "wasm" | "native";
  sandbox?: boolean;
  maxWork?: number;
  maxSeconds?: number;
  maxMemory?: number;
  maxOutput: number;
};

export type RuntimeChoice = {
  /**
   * The name that resume files and shards store. It says whether `auto` chose the runtime, because that changes grades:
   * only `--runtime native` adds the full-size cases, and only `auto: wasm` excuses QuickJS's shallow stack.
   */
  name: "wasm" | "native" | "auto: wasm" | "auto: native";
  /** Unset if solutions run only in QuickJS. */
  native?: NativeOptions;
  /** Why `auto` did not choose the native runtime. */
  obstacle?: string;
};

/** It refuses the run if what was asked for cannot be had. `resumed` is the runtime in which the run began. */
export async function chooseRuntime(
  options: RuntimeOptions,
  problem?: Problem,
  resumed?: RuntimeChoice["name"],
): Promise<RuntimeChoice> {
  if (problem) return runtimeForPackage(options, problem);
  const { runtime, sandbox = true, maxWork, maxSeconds, maxMemory } = options;
  const asked = runtime === "auto" && maxWork !== undefined ? "wasm" : runtime;
  const name = asked === "auto" ? (resumed ?? asked) : asked;
  if (name === "wasm" && !sandbox)
    throw new RunError(
      "bad-option",
      "--no-sandbox does not go with --runtime wasm, which --max-work selects too",
    );
  if (name === "wasm" || name === "auto: wasm") return { name };

  const { findConfinement, NATIVE_MEMORY, NoSandbox } = await import("@orecart/sandbox/native");
  const limits = { seconds: maxSeconds, memory: maxMemory ?? NATIVE_MEMORY };
  try {
    return {
      name: name === "auto" ? "auto: native" : name,
      native: { confinement: await findConfinement(sandbox), limits },
    };
  } catch (error) {
    if (!(error instanceof NoSandbox) || name === "native" || !sandbox) throw error;
    if (name === "auto") return { name: "auto: wasm", obstacle: error.obstacle };
    throw new RunError(
      "cannot-resume",
      `cannot resume: the run began in the native runtime, which ${error.obstacle}`,
    );
  }
}

/** The time limit is left unset if it has yet to be measured. */
async function runtimeForPackage(
  options: RuntimeOptions,
  { limits, cases, mayWrite }: Problem,
): Promise<RuntimeChoice> {
  const {
    runtime,
    sandbox = true,
    maxWork,
    maxSeconds = limits.seconds,
    maxMemory = limits.memory,
  } = options;
  if (runtime === "wasm" || maxWork !== undefined)
    throw new RunError(
      "bad-option",
      "a problem package runs only natively, and so not with --runtime wasm or --max-work",
    );
  const { findConfinement, NATIVE_MEMORY } = await import("@orecart/sandbox/native");
  const confinement = await findConfinement(sandbox).catch((error: Error) => {
    throw new RunError("bad-option", `a problem package runs only natively, and ${error.message}`);
  });
  const sizes = cases.map(({ input, answer, files }) =>
    [input, answer, ...Object.values(files)].reduce((sum, { size }) => sum + size, 0),
  );
  // A validator is given the output as well.
  const contest = {
    isPlain: true,
    isReadOnly: !mayWrite,
    output: limits.output,
    disk: sizes.reduce((most, size) => Math.max(most, size)) + limits.output,
  };
  return {
    name: "native",
    native: { confinement, limits: { seconds: maxSeconds, memory: maxMemory ?? NATIVE_MEMORY, contest } },
  };
}

export function quickJsLimits({ name }: RuntimeChoice, options: RuntimeOptions) {
  const { maxWork = DEFAULT_LIMITS.work, maxMemory = DEFAULT_LIMITS.memory, maxOutput } = options;
  const { maxSeconds = DEFAULT_LIMITS.seconds } = options;
  return {
    work: maxWork,
    memory: maxMemory,
    output: maxOutput,
    seconds: maxSeconds,
    standsInForNode: name === "auto: wasm",
  };
}
