import { rank } from "../src/statistics.ts";

/** A contender whose processes took about `time`, give or take `noise` of it. */
export function entry(contender, time, { noise = 0.01, rounds = 7, ...rest } = {}) {
  const samples = Array.from({ length: rounds }, (_, round) => [time * (1 + noise) ** ((round % 3) - 1)]);
  return { contender, peakBytes: 500, keptBytes: 0, samples, ...rest };
}

export function workload(entries, rest = {}) {
  const { name = "w" } = rest;
  return {
    name,
    description: "made up",
    inputs: 1,
    fingerprint: name,
    ranked: rank(entries),
    unranked: [],
    ...rest,
  };
}

export function savedRun(workloads, rest = {}) {
  const machine = { node: "20.19.0", v8: "11", cpu: "Abacus", cores: 2, platform: "linux x64" };
  const facts = { date: "2026-01-01T00:00:00Z", seed: 1, quick: false, rounds: 7, confidence: 0.95, machine };
  return { format: "orecart-bench", version: 1, ...facts, workloads, rejected: [], detection: [], ...rest };
}
