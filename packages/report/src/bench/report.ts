/** What the benchmark's page is drawn from. Times are nanoseconds for one input. */
export type BenchReport = {
  date: string;
  seed: number;
  quick: boolean;
  rounds: number;
  confidence: number;
  machine: { node: string; v8: string; cpu: string; cores: number; platform: string };
  workloads: Workload[];
  rejected: Unranked[];
  detection: { strategy: string; untilRepeat: number; theory?: number; withStart: number }[];
  changes?: { workload: string; contender: string; ratio: Interval; verdict: string }[];
};

export type Interval = { estimate: number; low: number; high: number };

export type Workload = {
  name: string;
  description: string;
  inputs: number;
  meanSteps: number;
  sweep?: { name: string; size: number };
  /** Fastest first. */
  ranked: Ranked[];
  unranked: Unranked[];
};

export type Ranked = {
  contender: string;
  time: Interval;
  ratio: Interval;
  verdict: "fastest" | "no clear difference" | "slower";
  steps?: number;
  held?: number;
  peakBytes: number;
};

export type Unranked = { contender: string; status: string; message: string; input?: string[] };
