import type { NativeOptions } from "@orecart/judge/native";
import { RunError } from "@orecart/messages";
import type { JudgeRunOptions } from "../options.ts";

export const UNPROTECTED =
  "solutions ran with no sandbox (--no-sandbox), and could reach this machine's files and network";

/** How solutions are to be run under `--runtime native`. It refuses the run if they cannot be. */
export async function planNative(options: JudgeRunOptions): Promise<NativeOptions | undefined> {
  const { runtime, sandbox = true, maxSeconds, maxMemory } = options;
  if (runtime !== "native") {
    if (sandbox) return undefined;
    throw new RunError("bad-option", "--no-sandbox is only for --runtime native");
  }
  const { findConfinement, NATIVE_MEMORY } = await import("@orecart/judge/native");
  const limits = { seconds: maxSeconds, memory: maxMemory ?? NATIVE_MEMORY };
  return { confinement: await findConfinement(sandbox), limits };
}
