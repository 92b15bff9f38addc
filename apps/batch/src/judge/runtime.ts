import type { Runtime } from "@orecart/judge/grading";
import { sandboxRuntime } from "@orecart/judge/sandbox";
import type { JudgeWork } from "./job.ts";

/** What runs solutions in a worker. */
export async function openRuntime({ limits, packages }: JudgeWork): Promise<Runtime> {
  return sandboxRuntime(limits, packages);
}
