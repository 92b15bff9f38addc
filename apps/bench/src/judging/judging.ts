import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtInSuite, DEFAULT_LIMITS, type Suite } from "@orecart/judge";
import { compile, Sandbox } from "@orecart/judge/sandbox";
import type { JudgingOptions } from "./command.ts";
import { PLAIN } from "./plain.ts";
import { inventSubmissions, type Submission } from "./submissions.ts";

const ORECART = fileURLToPath(new URL("../../batch/dist/cli.js", import.meta.url));
/** Loaded into the timed process, to have its peak memory from the kernel when it ends. */
const TELL_PEAK = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

export async function judging({ submissions: count, json }: JudgingOptions): Promise<void> {
  if (!existsSync(ORECART)) throw new Error(`${ORECART} is missing; run pnpm build first`);
  const suite = builtInSuite();
  const submissions = inventSubmissions(count);
  const folder = mkdtempSync(join(tmpdir(), "orecart-judging-"));
  try {
    for (const { name, text } of submissions) writeFileSync(join(folder, `${name}.ts`), text);
    // Half of the yardstick comes before and half after, so that a drift in the machine's speed cancels.
    console.error(
      `judging ${count} submissions with 2 workers and with 1, between two halves of the yardstick`,
    );
    const before = await timePlain(suite, Math.floor(count / 2));
    const two = timeJudge(folder, submissions, 2);
    const one = timeJudge(folder, submissions, 1);
    const plain = before + (await timePlain(suite, Math.ceil(count / 2)));

    const wrong = submissions.filter(({ isRight }) => !isRight).length;
    const megabytes = Math.max(one.megabytes, two.megabytes);
    const verdict = (isMet: boolean, target: string) => `target ${target}: ${isMet ? "met" : "missed"}`;
    const share = two.seconds / plain;
    const gain = one.seconds / two.seconds;
    console.log(
      [
        `${count} submissions, ${wrong} wrong; suite ${suite.id}, ${suite.floors.length} floors; Node ${process.versions.node}`,
        `plain solution, ${count} times  ${plain.toFixed(1)} s (${(plain / count).toFixed(2)} s each)`,
        `judge, 1 worker    ${one.seconds.toFixed(1)} s`,
        `judge, 2 workers   ${two.seconds.toFixed(1)} s`,
        `against plain      ${share.toFixed(2)}× the time (${verdict(share <= 0.75, "at most 0.75")})`,
        `2 workers over 1   ${gain.toFixed(2)}× as fast (${verdict(gain >= 1.8, "at least 1.8")})`,
        `peak memory        ${megabytes.toFixed(0)} MB (${verdict(megabytes < 500, "under 500")})`,
      ].join("\n"),
    );
    const result = {
      version: 1,
      submissions: count,
      wrong,
      suite: suite.id,
      plainSeconds: plain,
      oneWorker: one,
      twoWorkers: two,
    };
    if (json !== undefined) writeFileSync(json, `${JSON.stringify(result, null, 2)}\n`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Seconds to run the plain solution over the suite `times` times, after one run to let V8 optimise the engine. */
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
  return (performance.now() - began) / 1000;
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
  const seconds = (performance.now() - began) / 1000;
  if (run.status !== 0) throw new Error(`orecart judge failed: ${run.error ?? run.stderr}`);
  const rows = run.stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const [index, { name, isRight }] of submissions.entries()) {
    const verdict = rows[index]?.verdict;
    if (verdict !== (isRight ? "accepted" : "wrong-answer")) throw new Error(`${name} was judged ${verdict}`);
  }
  return { seconds, megabytes: (Number(run.stderr.trimEnd().split("\n").at(-1)) * 1024) / 1e6 };
}
