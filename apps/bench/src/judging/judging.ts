import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtInSuite, DEFAULT_LIMITS, type Suite } from "@orecart/judge";
import { compile, Sandbox } from "@orecart/judge/sandbox";
import { judgeMemory, judgeRatio, printFindings } from "../targets/finding.ts";
import type { JudgingOptions } from "./command.ts";
import { PLAIN } from "./plain.ts";
import { inventSubmissions, type Submission } from "./submissions.ts";

const ORECART = fileURLToPath(new URL("../../batch/dist/cli.js", import.meta.url));
/** Loaded into the timed process, to have its peak memory from the kernel when it ends. */
const TELL_PEAK = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** Returns the exit code. */
export async function judging({ submissions: count, rounds }: JudgingOptions): Promise<number> {
  if (!existsSync(ORECART)) throw new Error(`${ORECART} is missing; run pnpm build first`);
  const suite = builtInSuite();
  const submissions = inventSubmissions(count);
  const folder = mkdtempSync(join(tmpdir(), "orecart-judging-"));
  const [plain, one, two]: number[][] = [[], [], []];
  let peak = 0;
  try {
    for (const { name, text } of submissions) writeFileSync(join(folder, `${name}.ts`), text);
    for (let round = 0; round < rounds; round++) {
      console.error(`round ${round + 1} of ${rounds}`);
      // Half of the yardstick comes before and half after, so that a drift in the machine's speed cancels.
      const before = await timePlain(suite, Math.floor(count / 2));
      for (const workers of round % 2 ? [1, 2] : [2, 1]) {
        const { time, bytes } = timeJudge(folder, submissions, workers);
        (workers === 1 ? one : two).push(time);
        peak = Math.max(peak, bytes);
      }
      plain.push(before + (await timePlain(suite, Math.ceil(count / 2))));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const wrong = submissions.filter(({ isRight }) => !isRight).length;
  return printFindings("judging", `${count} submissions, ${wrong} wrong, suite ${suite.id}`, [
    judgeRatio(
      `2 workers / plain solution ${count} times`,
      { ours: two, other: plain },
      { timeAtMost: 0.75 },
    ),
    judgeRatio("2 workers / 1", { ours: two, other: one }, { speedAtLeast: 1.8 }),
    judgeMemory("either", peak, 500),
  ]);
}

/** Nanoseconds to run the plain solution over the suite `times` times, after one run to let V8 optimise the engine. */
async function timePlain({ floors }: Suite, times: number): Promise<number> {
  const compiled = compile([{ text: PLAIN, json: false, imports: {} }]);
  if (!Array.isArray(compiled)) throw new Error(compiled.message);
  let began = 0;
  for (let run = 0; run <= times; run++) {
    if (run === 1) began = performance.now();
    const sandbox = await Sandbox.create(DEFAULT_LIMITS);
    sandbox.load(compiled);
    for (const { id, rows, expected } of floors) {
      const outcome = sandbox.call(rows);
      if (outcome.kind !== "returned" || outcome.value !== expected)
        throw new Error(`the plain solution failed ${id}`);
    }
    sandbox.dispose();
  }
  return (performance.now() - began) * 1e6;
}

/** The whole command as a process, start-up included. Its verdicts must be right for its time to count. */
function timeJudge(folder: string, submissions: Submission[], workers: number) {
  const preload = `data:text/javascript,${encodeURIComponent(TELL_PEAK)}`;
  const flags = ["--workers", String(workers), "--format", "jsonl", "--quiet"];
  const began = performance.now();
  const run = spawnSync(process.execPath, ["--import", preload, ORECART, "judge", folder, ...flags], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const time = (performance.now() - began) * 1e6;
  if (run.status !== 0) throw new Error(`orecart judge failed: ${run.error ?? run.stderr}`);
  const rows = run.stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const [index, { name, isRight }] of submissions.entries()) {
    const verdict = rows[index]?.verdict;
    if (verdict !== (isRight ? "accepted" : "wrong-answer")) throw new Error(`${name} was judged ${verdict}`);
  }
  return { time, bytes: Number(run.stderr.trimEnd().split("\n").at(-1)) * 1024 };
}
