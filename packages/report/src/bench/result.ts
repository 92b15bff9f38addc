/** One record feeds every format, and is what `--json` writes. Times are nanoseconds for one input. */
export type BenchResult = {
  format: "orecart-bench";
  version: 1;
  date: string;
  seed: number;
  quick: boolean;
  /** Fresh processes for each contender and workload. */
  rounds: number;
  /** Of every `Interval` but a baseline's: 0.95. */
  confidence: number;
  machine: { node: string; v8: string; cpu: string; cores: number; platform: string };
  workloads: WorkloadResult[];
  /** Variants that could not be loaded or failed a check, and so appear in no workload's ranking. */
  rejected: Rejection[];
  /** Calls of `next` on random mappings, if that workload ran. */
  detection: Detection[];
  changes?: Change[];
};

export type Interval = { estimate: number; low: number; high: number };

export type WorkloadResult = {
  name: string;
  description: string;
  inputs: number;
  /** A hash of the inputs. Only runs that share it are compared. */
  fingerprint: string;
  /** The mean of `steps`, or of `loopStart + loopLength`. */
  meanSteps: number;
  /** Set on the workloads that together show how a cost grows. */
  sweep?: { name: string; size: number };
  /** Fastest first. */
  ranked: Ranked[];
  unranked: Unranked[];
};

export type Cost = {
  /** Mean steps evaluated for one input. Unknown inside an `oreRun`. */
  steps?: number;
  /** The most states kept at once on any input. Unknown inside a variant. */
  held?: number;
  /** The most the heap and its buffers grew during the longest input. */
  peakBytes: number;
};

export type Ranked = Cost & {
  contender: string;
  time: Interval;
  /** To the fastest, round by round. */
  ratio: Interval;
  verdict: "fastest" | "no clear difference" | "slower";
  /** For each round's process, the mean time of each of its slices. */
  samples: number[][];
};

export type Fault = {
  status: "does-not-fit" | "skipped" | "wrong" | "error" | "timeout";
  message: string;
  /** The input it failed on: a floor's rows, or a sequence in words. */
  input?: string[];
};

export type Unranked = Fault & { contender: string };
export type Rejection = Unranked & { file: string };

/** Each figure is a mean of calls divided by `loopStart + loopLength`. */
export type Detection = { strategy: string; untilRepeat: number; theory?: number; withStart: number };

/** Time now over time in the baseline, with a 99% interval. */
export type Change = {
  workload: string;
  contender: string;
  ratio: Interval;
  verdict: "regressed" | "improved" | "no clear change";
};
