import { existsSync, readFileSync } from "node:fs";

const STAT = "/proc/thread-self/stat";
const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };

export const HAS_PROCESSOR_TIME = threadCpuUsage !== undefined || existsSync(STAT);

/** The seconds for which this thread has run. Before Node 22.19, only Linux tells; elsewhere it is the wall clock. */
export function processorTime(): number {
  if (threadCpuUsage) {
    const { user, system } = threadCpuUsage();
    return (user + system) / 1e6;
  }
  if (!HAS_PROCESSOR_TIME) return performance.now() / 1000;
  const [user, system] = readFileSync(STAT, "latin1")
    .replace(/^.*\) /s, "")
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) / 100;
}
