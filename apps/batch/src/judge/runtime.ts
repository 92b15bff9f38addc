import type { Runtime } from "@orecart/judge/grading";
import { sandboxRuntime } from "@orecart/judge/sandbox";
import type { JudgeWork } from "./job.ts";

/** What runs solutions in a worker. */
export async function openRuntime({ limits, packages, native }: JudgeWork): Promise<Runtime> {
  if (native) return (await import("@orecart/judge/native")).nativeRuntime({ ...native, packages });
  return sandboxRuntime(limits, packages);
}
