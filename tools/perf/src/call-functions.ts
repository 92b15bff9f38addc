/**
 * A process that calls `score` or `judge` as a server would, and prints what it measured as JSON. Its arguments are
 * the path of the library and the name of a measurement. Each needs a process of its own, to start cold.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { generateFloor } from "@orecart/core";

type Upload = { name: string; bytes: Uint8Array };
type Library = Record<"score" | "judge", (inputs: Upload[]) => AsyncIterable<Record<string, unknown>>>;

/** `handles` counts open descriptors and threads, where the system lists them. */
export type Held = { bytes: number; handles: number };

const SOLUTION = new URL("../../../examples/variants/plain.ts", import.meta.url);

const [path, name] = process.argv.slice(2);
const { score, judge }: Library = await import(pathToFileURL(path).href);

async function scoreOne(seed: number): Promise<void> {
  const bytes = Buffer.from(generateFloor({ seed }).join("\n"));
  for await (const { status, message } of score([{ name: "floor.txt", bytes }]))
    if (status !== "ok") throw new Error(`a floor was ${status}: ${message}`);
}

async function judgeOne(): Promise<void> {
  for await (const { verdict, message } of judge([{ name: "oreRun.ts", bytes: readFileSync(SOLUTION) }]))
    if (verdict !== "accepted") throw new Error(`a right solution got ${verdict}: ${message}`);
}

/** Makes the calls one after another, and returns the mean of their nanoseconds. */
async function repeat(count: number, call: (index: number) => Promise<void>): Promise<number> {
  const began = performance.now();
  for (let index = 0; index < count; index++) await call(index);
  return ((performance.now() - began) * 1e6) / count;
}

function held(): Held {
  const listed = ["/proc/self/fd", "/proc/self/task"].filter(existsSync).flatMap((each) => readdirSync(each));
  return { bytes: process.memoryUsage.rss(), handles: listed.length };
}

const MEASUREMENTS = {
  warmScore: () => repeat(5, scoreOne).then(() => repeat(100, scoreOne)),
  firstJudge: () => repeat(1, judgeOne),
  warmJudge: () => repeat(2, judgeOne).then(() => repeat(3, judgeOne)),
  async peakOfHundred(): Promise<number> {
    await Promise.all(Array.from({ length: 100 }, (_, seed) => scoreOne(seed)));
    return process.resourceUsage().maxRSS * 1024;
  },
  async growth(): Promise<Held> {
    // V8's heaps take some thousands of calls to reach their working size.
    await repeat(10_000, scoreOne);
    const before = held();
    await repeat(10_000, scoreOne);
    const after = held();
    return { bytes: after.bytes - before.bytes, handles: after.handles - before.handles };
  },
};

export type Measurements = typeof MEASUREMENTS;

console.log(JSON.stringify(await MEASUREMENTS[name as keyof Measurements]()));
