/** One record feeds every format, and is what `--json` writes. Times are nanoseconds for one input. */
export type BenchResult = {
  format: "orecart-bench";
  version: 1;
  date: string;
  seed: number;
  quick: boolean;
  /** Of the folder that the bench ran in, if it is in a git repository. `dirty` means uncommitted changes. */
  commit?: string;
  dirty?: boolean;
  /** The puzzle, in a race of whole solvers. */
  puzzle?: string;
  /** Fresh processes for each contender and workload. A gate may add more: `samples` has them all. It is 0 if nothing was timed. */
  rounds: number;
  /** Of every `Interval` but a baseline's: 0.95. */
  confidence: number;
  machine: { node: string; v8: string; cpu: string; cores: number; platform: string };
  /** How busy the machine was. */
  load?: {
    /** The system's load average over the run's last minute. It is 0 on Windows. */
    average: number;
    /** The percentage of a core that a timing needed in order to count. */
    coreShare: number;
    /** The share of all timing that did not count, from 0 to 1. */
    setAside: number;
  };
  workloads: WorkloadResult[];
  /** Variants that could not be loaded or failed a check, and so appear in no workload's ranking. */
  rejected: Rejection[];
  /** Variants that are wrong on some general sequences, and were held only to the user's own. */
  checkedOnlyOnOwn?: string[];
  /** Calls of `next` on random mappings, if that workload ran. */
  detection: Detection[];
  /** What `changes` were judged by: the percentage allowed, and a contender of this run or else a saved run. */
  gate?: { threshold: number; against?: string; commit?: string; on?: "steps" };
  changes?: Change[];
};

export type Interval = { estimate: number; low: number; high: number };

export type WorkloadResult = {
  name: string;
  description: string;
  inputs: number;
  /** A hash of the inputs. Only runs that share it are compared. */
  fingerprint: string;
  /** The mean of `steps`, or of `loopStart + loopLength`. Unknown in a race of whole solvers. */
  meanSteps?: number;
  /** Set on the workloads that together show how a cost grows. */
  sweep?: { name: string; size: number };
  /** Set on the full-size workload that ends the sweep of its name. */
  fullSize?: number;
  /** On a user's own sequence, the line of code that calls the fastest. */
  usage?: string;
  /** Fastest first. */
  ranked: Ranked[];
  /** Under `--gate steps`, this takes the place of `ranked`, with the fewest steps first. */
  counted?: Counted[];
  unranked: Unranked[];
};

export type Cost = {
  /** Mean steps evaluated for one input. Unknown inside an `oreRun`. */
  steps?: number;
  /** Mean calls of `key` or `hash` for one input, if the states have either. */
  keys?: number;
  /** The most states kept at once on any input. Unknown inside a variant. */
  held?: number;
  /** The most memory in use at once during the longest input, without garbage. Unknown inside a peer. */
  peakBytes?: number;
  /** What stays allocated between calls, which `peakBytes` comes on top of. */
  keptBytes?: number;
};

/** A variant is known in another run by its `label`, or by its `file`, relative to where the bench ran. */
export type Identity = { contender: string; label?: string; file?: string };

export type Counted = Identity & Cost;

export type Ranked = Counted & {
  time: Interval;
  /** To the fastest, round by round. */
  ratio: Interval;
  verdict: "fastest" | "no clear difference" | "slower";
  /** For each round's process, the mean time of each of its slices. */
  samples: number[][];
};

export type Fault = {
  status: "does-not-fit" | "skipped" | "wrong" | "remembers" | "error" | "timeout" | "busy";
  message: string;
  /** The input it failed on: a floor's rows, or a sequence in words. */
  input?: string[];
};

export type Unranked = Fault & { contender: string };
export type Rejection = Unranked & { file?: string };

/** Each figure is a mean of calls divided by `loopStart + loopLength`. A variant has only `withStart`. */
export type Detection = { strategy: string; untilRepeat?: number; theory?: number; withStart: number };

export type Change = {
  workload: string;
  contender: string;
  /** Time now over time in the baseline, with a 99% interval. */
  ratio?: Interval;
  /** Steps now over steps in the baseline, which is exact. */
  stepRatio?: number;
  /** The same for `keys`, under `--gate steps`. */
  keyRatio?: number;
  verdict: "regressed" | "improved" | "no clear change" | "inconclusive" | "not compared";
};
