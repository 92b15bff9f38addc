import { duration } from "@orecart/messages";
import type { Finding } from "../targets/finding.ts";
import type { Processes } from "../targets/processes.ts";

/** The whole command as a process, start-up included. Its verdicts must be right for its time to count. */
export function timeJudge(run: Processes, args: string[], submissions: { name: string; isRight: boolean }[]) {
  const { time, bytes, printed } = run.watch(["judge", ...args, "--format", "jsonl", "--quiet"], "pipe");
  const rows = printed
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const [index, { name, isRight }] of submissions.entries()) {
    const verdict = rows[index]?.verdict;
    if (verdict !== (isRight ? "accepted" : "wrong-answer")) throw new Error(`${name} was judged ${verdict}`);
  }
  return { time, bytes };
}

export function judgeSeconds(work: string, time: number, most: number): Finding {
  const measured = duration(time);
  return { work, ours: measured, other: "", measured, target: `< ${most} s`, met: time < most * 1e9 };
}
