/**
 * Reads from /proc what a tree of processes uses in total. The kernel's own limits apply only to each process
 * separately.
 */
import { readdirSync, readFileSync, statfsSync } from "node:fs";

/**
 * Where to find a command's processes. In a sandbox they are all that its own /proc lists. Without one, they are
 * the members of `session` in the machine's /proc. `scratch` is the path by which the judge reaches its scratch folder.
 */
export type ProcessTree = { proc: string; session?: number; scratch: string };

export type Usage = {
  /** Processor time, including that of children that have ended. */
  seconds: number;
  /** Bytes of memory in use, not counting the toolchain's mapped files. */
  memory: number;
  threads: number;
  files: number;
};

/** /proc gives times in clock ticks, of which Linux always reports 100 a second. */
const TICKS_A_SECOND = 100;
/** Indexes of fields in /proc/PID/stat, counted from the field after the process's name. */
const [SESSION, FIRST_TIME, LAST_TIME, THREADS] = [3, 11, 14, 17];

export function processIdsOf({ proc, session }: ProcessTree): string[] {
  const all = unlessGone(() => readdirSync(proc))?.filter((name) => /^\d/.test(name)) ?? [];
  if (session === undefined) return all;
  return all.filter((pid) => Number(unlessGone(() => statOf(proc, pid))?.[SESSION]) === session);
}

function statOf(proc: string, pid: string): string[] {
  const stat = readFileSync(`${proc}/${pid}/stat`, "latin1");
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

export function usageOf(processes: ProcessTree): Usage {
  const { proc, session, scratch } = processes;
  const usage = { seconds: 0, memory: 0, threads: 0 };
  for (const pid of processIdsOf(processes)) {
    unlessGone(() => {
      const stat = statOf(proc, pid);
      for (const ticks of stat.slice(FIRST_TIME, LAST_TIME + 1))
        usage.seconds += Number(ticks) / TICKS_A_SECOND;
      usage.threads += Number(stat[THREADS]);
      // The first thread shows no memory if it has ended while the others work.
      usage.memory +=
        memoryOf(readFileSync(`${proc}/${pid}/status`, "latin1")) ||
        Math.max(0, ...threadsOf(proc, pid).map(memoryOf));
    });
  }
  // Only a sandbox's scratch folder is a file system of its own.
  const disk = session !== undefined ? undefined : unlessGone(() => statfsSync(scratch));
  return { ...usage, files: disk ? disk.files - disk.ffree : 0 };
}

/** Whether any thread is running, or is waiting only for a processor or a disk. */
export function isBusy(processes: ProcessTree): boolean {
  const threads = processIdsOf(processes).flatMap((pid) => threadsOf(processes.proc, pid));
  return threads.some((status) => /^State:\s+[RD]/m.test(status));
}

/** Returns the status of each of a process's threads. */
function threadsOf(proc: string, pid: string): string[] {
  const ids = unlessGone(() => readdirSync(`${proc}/${pid}/task`)) ?? [];
  return ids.flatMap(
    (id) => unlessGone(() => readFileSync(`${proc}/${pid}/task/${id}/status`, "latin1")) ?? [],
  );
}

function memoryOf(status: string): number {
  const amounts = [...status.matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm)];
  return amounts.reduce((sum, [, kibibytes]) => sum + Number(kibibytes) * 1024, 0);
}

/** Returns undefined if `read` throws, because a process that /proc lists may be gone a moment later. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
