/** Reads from /proc what a family of processes uses. The kernel's own limits hold only for each process alone. */
import { readdirSync, readFileSync, statfsSync } from "node:fs";

/** Where a family is found: all that a sandbox's own /proc lists, or else one session of the machine's. */
export type Family = { proc: string; session?: number; scratch?: string };

export type Usage = {
  /** Of the processor, with that of children who have ended. */
  seconds: number;
  /** Bytes in use, without the toolchain's own files. */
  memory: number;
  threads: number;
  files: number;
  /** Whether a thread is running or waits only for the machine. */
  isBusy: boolean;
};

const TICKS_A_SECOND = 100;
/** Places in /proc/PID/stat, counted from the field after the name. */
const [SESSION, FIRST_TIME, LAST_TIME] = [3, 11, 14];

export function usageOf({ proc, session, scratch }: Family): Usage {
  const usage = { seconds: 0, memory: 0, threads: 0, files: 0, isBusy: false };
  for (const pid of unlessGone(() => readdirSync(proc))?.filter((name) => /^\d/.test(name)) ?? []) {
    unlessGone(() => {
      const stat = readFileSync(`${proc}/${pid}/stat`, "latin1");
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      if (session !== undefined && Number(fields[SESSION]) !== session) return;
      for (const ticks of fields.slice(FIRST_TIME, LAST_TIME + 1))
        usage.seconds += Number(ticks) / TICKS_A_SECOND;
      // Each thread is read, since the first may wait or have ended while the others work.
      const threads = readdirSync(`${proc}/${pid}/task`).flatMap(
        (id) => unlessGone(() => readFileSync(`${proc}/${pid}/task/${id}/status`, "latin1")) ?? [],
      );
      usage.threads += threads.length;
      usage.memory += Math.max(0, ...threads.map(memoryOf));
      usage.isBusy ||= threads.some((status) => /^State:\s+[RD]/m.test(status));
    });
  }
  const disk = scratch === undefined ? undefined : unlessGone(() => statfsSync(scratch));
  return { ...usage, files: disk ? disk.files - disk.ffree : 0 };
}

function memoryOf(status: string): number {
  const amounts = [...status.matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm)];
  return amounts.reduce((sum, [, kibibytes]) => sum + Number(kibibytes) * 1024, 0);
}

/** What /proc lists may be gone a moment later. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
