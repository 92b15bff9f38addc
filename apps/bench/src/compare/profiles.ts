import { writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { join } from "node:path";

const HOTTEST = 4;

/** Saves a profile, and gives a line with the functions that took the most time themselves. */
export function saveProfile(folder: string, workload: string, contender: string, text: string): string {
  const file = join(folder, `${workload}.${contender.replace(/[^\p{L}\p{N}.-]/gu, "_")}.cpuprofile`);
  writeFileSync(file, text);
  const { nodes, samples = [] }: Profiler.Profile = JSON.parse(text);
  const names = new Map(nodes.map(({ id, callFrame }) => [id, callFrame.functionName || "(anonymous)"]));
  const hits = new Map<string | undefined, number>();
  for (const id of samples) hits.set(names.get(id), (hits.get(names.get(id)) ?? 0) + 1);
  const hottest = [...hits].sort((a, b) => b[1] - a[1]).slice(0, HOTTEST);
  return `${file}: ${hottest.map(([name, count]) => `${name} ${Math.round((100 * count) / samples.length)}%`).join(", ")}`;
}
