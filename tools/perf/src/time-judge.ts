import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { duration } from "@orecart/messages";
import type { Submission } from "./classes.ts";
import type { Finding } from "./finding.ts";
import { BUILT_CLI, Processes } from "./processes.ts";

export const CLASS_SIZE = 30;
const MOST_SECONDS = 120;

type Timed = { time: number; bytes: number };

/** Writes a class to a scratch folder, and lends `task` a way to time `orecart judge` on it. */
export async function withClass<T>(
  submissions: Submission[],
  ending: string,
  task: (judge: (...flags: string[]) => Timed) => T | Promise<T>,
): Promise<T> {
  if (!existsSync(BUILT_CLI)) throw new Error(`${BUILT_CLI} is missing; run pnpm build first`);
  const folder = mkdtempSync(join(tmpdir(), "orecart-judging-"));
  try {
    mkdirSync(join(folder, "class"));
    for (const { name, text } of submissions) writeFileSync(join(folder, "class", name + ending), text);
    const run = new Processes(BUILT_CLI, folder);
    return await task((...flags) => timeJudge(run, flags, submissions));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The whole command as a process, start-up included. Its verdicts must be right for its time to count. */
function timeJudge(run: Processes, flags: string[], submissions: Submission[]): Timed {
  const { time, bytes, printed } = run.watch(
    ["judge", "class", ...flags, "--format", "jsonl", "--quiet"],
    "pipe",
  );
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

export function judgeSeconds(work: string, time: number): Finding {
  const measured = duration(time);
  return {
    work,
    ours: measured,
    other: "",
    measured,
    target: `< ${MOST_SECONDS} s`,
    met: time < MOST_SECONDS * 1e9,
  };
}
