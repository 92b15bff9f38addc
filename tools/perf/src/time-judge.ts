import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { duration } from "@orecart/messages";
import type { Submission } from "./classes.ts";
import type { Finding } from "./finding.ts";
import { BUILT_CLI, Processes } from "./processes.ts";

type Timed = { time: number; bytes: number };

/** Writes a class to a scratch folder, and lends `task` a way to time `orecart judge` on it. */
export function withClass<T>(
  submissions: Submission[],
  ending: string,
  task: (judge: (flags: string[], cli?: string) => Timed, run: Processes) => T,
): T {
  if (!existsSync(BUILT_CLI)) throw new Error(`${BUILT_CLI} is missing; run pnpm build first`);
  const folder = mkdtempSync(join(tmpdir(), "orecart-judging-"));
  try {
    mkdirSync(join(folder, "class"));
    for (const { name, text } of submissions) writeFileSync(join(folder, "class", name + ending), text);
    return task(
      (flags, cli = BUILT_CLI) => timeJudge(new Processes(resolve(cli), folder), flags, submissions),
      new Processes(BUILT_CLI, folder),
    );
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
  for (const [index, { name, verdict: expected }] of submissions.entries()) {
    const verdict = rows[index]?.verdict;
    if (verdict !== expected) throw new Error(`${name} was judged ${verdict}`);
  }
  return { time, bytes };
}

export function judgeSeconds(work: string, time: number, most: number): Finding {
  const measured = duration(time);
  return {
    work,
    ours: measured,
    other: "",
    measured,
    target: `< ${most} s`,
    met: time < most * 1e9,
  };
}
