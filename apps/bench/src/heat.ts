import { createHash } from "node:crypto";
import { type Random, randomBelow } from "@orecart/core/puzzle";
import type { Cost, Fault, Identity, WorkloadResult } from "@orecart/report/bench";
import type { Contender } from "./contenders.ts";
import { MEMORY_FLAGS, MeasuringProcess, onEachCore, TIMING_FLAGS } from "./measure/measuring-process.ts";
import { Failure, faultOf } from "./measure/protocol.ts";
import { refuseRecall } from "./recall.ts";
import { mean, rank } from "./statistics.ts";
import type { Workload } from "./workloads/input.ts";

export type Pace = {
  warmMilliseconds: number;
  slices: number;
  sliceMilliseconds: number;
  /** A timing counts only if its process had this share of a core, from 0 to 1. */
  leastShare: number;
};

/** One contender's part in a heat. After a fault it takes no further part. */
export type Lane = { contender: Contender; cost?: Cost; samples: number[][]; fault?: Fault };

/** A lane's process in one round, with the slices that counted and the number that it is due. */
type Runner = { lane: Lane; process: MeasuringProcess; times: number[]; turns: number };

const PROFILE_MILLISECONDS = 250;
/** A process with no slice that counts goes on trying for this long, and at least this often. */
const PATIENCE = { milliseconds: 2000, tries: 3 };
/** An interval needs this many rounds. A contender that has them may miss others and still be ranked. */
const FEWEST_ROUNDS = 2;

/** The part of a race that is run on one workload, with a lane for each contender. */
export class Heat {
  readonly workload: Workload;
  lanes: Lane[];
  /** The milliseconds of timing that counted, and those that were set aside. */
  readonly timing = { kept: 0, setAside: 0 };
  readonly #timeoutSeconds: number;

  constructor(workload: Workload, lanes: Lane[], timeoutSeconds: number) {
    this.workload = workload;
    this.lanes = lanes;
    this.#timeoutSeconds = timeoutSeconds;
  }

  get running(): Lane[] {
    return this.lanes.filter(({ fault }) => !fault);
  }

  get fingerprint(): string {
    const hash = createHash("sha256");
    const { cases, source } = this.workload;
    for (const { input } of cases) hash.update(JSON.stringify(input));
    // The answers too, since a file may read its sequences from elsewhere.
    if (source) hash.update(source.digest + JSON.stringify(cases));
    return hash.digest("hex").slice(0, 16);
  }

  has(contender: Contender): boolean {
    return this.lanes.some((lane) => lane.contender === contender);
  }

  drop(contender: Contender): void {
    this.lanes = this.lanes.filter((lane) => lane.contender !== contender);
  }

  /** The untimed pass: answers, steps, keys, states and memory. With no `pace`, memory is left out. */
  async audit(pace?: Pace): Promise<void> {
    await onEachCore(this.running, async (lane) => {
      const { contender } = lane;
      await this.#alone(lane, MEMORY_FLAGS, async (process) => {
        await this.#load(lane, process);
        await process.ask("check");
        if (pace) await process.ask("warm", pace.warmMilliseconds / 4);
        lane.cost = await process.ask(pace ? "cost" : "count");
      });
      if (contender.setUpCase)
        await this.#alone(lane, TIMING_FLAGS, (process) => refuseRecall(process, contender, this.workload));
    });
  }

  /**
   * Warms a fresh process for each contender, then times them one at a time in short slices, shuffled afresh for
   * each turn. A busy moment on the machine then falls on all of them alike.
   */
  async round(pace: Pace, random: Random): Promise<void> {
    const { warmMilliseconds, slices } = pace;
    const runners: Runner[] = [];
    const lanes = shuffled(this.running, random);
    try {
      await onEachCore(lanes, (lane) => {
        const process = new MeasuringProcess(this.#timeoutSeconds);
        const runner = { lane, process, times: [], turns: slices };
        runners.push(runner);
        return attempt(lane, async () => {
          await this.#load(lane, process);
          if (await process.ask("warm", warmMilliseconds)) runner.turns = 1;
        });
      });
      for (let slice = 0; slice < slices; slice++) {
        for (const runner of shuffled(runners, random)) {
          if (slice < runner.turns) await attempt(runner.lane, () => this.#slice(runner, pace));
        }
      }
      for (const runner of runners) await attempt(runner.lane, () => this.#waitForCore(runner, pace));
      // Ratios pair the times of one round, so a round that anyone missed counts for no one.
      if (runners.some(({ lane, times }) => !lane.fault && times.length === 0)) return;
      for (const { lane, times } of runners) lane.samples.push(times);
    } finally {
      await Promise.all(runners.map(({ process }) => process.end()));
    }
  }

  /** In processes of their own, since the profiler slows what it watches. */
  async profile(
    { warmMilliseconds }: Pace,
    save: (contender: string, profile: string) => void,
  ): Promise<void> {
    const lanes = this.running.filter(({ contender }) => !("peer" in contender.entry));
    await onEachCore(lanes, (lane) =>
      this.#alone(lane, TIMING_FLAGS, async (process) => {
        await this.#load(lane, process);
        await process.ask("warm", warmMilliseconds);
        save(lane.contender.identity.contender, await process.ask("profile", PROFILE_MILLISECONDS));
      }),
    );
  }

  result(): WorkloadResult {
    const { name, description, cases, sweep, fullSize, source, comparedBy = [] } = this.workload;
    const entries = this.running.flatMap(({ contender, cost, samples }) =>
      cost ? [{ ...contender.identity, ...cost, samples }] : [],
    );
    const isTimed = entries.every(({ samples }) => samples.length > 0);
    const ranked = isTimed ? rank(entries) : [];
    const counted = entries.map(({ samples: _, ...entry }) => entry);
    return {
      name,
      description,
      inputs: cases.length,
      fingerprint: this.fingerprint,
      meanSteps: cases[0].input.kind === "puzzle" ? undefined : mean(cases.map(({ length }) => length)),
      sweep,
      fullSize,
      usage: source && ranked[0] && usageOf(ranked[0], comparedBy),
      ranked,
      counted: isTimed ? undefined : counted.sort((a, b) => (a.steps ?? 0) - (b.steps ?? 0)),
      unranked: this.lanes.flatMap(({ contender, fault }) =>
        fault ? [{ ...contender.identity, ...fault }] : [],
      ),
    };
  }

  async #slice({ process, times }: Runner, { sliceMilliseconds, leastShare }: Pace): Promise<void> {
    const slice = await process.ask("time", sliceMilliseconds, leastShare);
    this.timing.kept += slice.keptMilliseconds;
    this.timing.setAside += slice.setAsideMilliseconds;
    if (slice.nanoseconds !== undefined) times.push(slice.nanoseconds);
  }

  async #waitForCore(runner: Runner, pace: Pace): Promise<void> {
    const deadline = performance.now() + PATIENCE.milliseconds;
    for (let tries = 0; runner.times.length === 0; tries++) {
      if (tries >= PATIENCE.tries && performance.now() > deadline) {
        if (runner.lane.samples.length >= FEWEST_ROUNDS) return;
        const share = `${Math.round(100 * pace.leastShare)}%`;
        const message = `it did not get ${share} of a core for a whole pass, so it has no time; stop other programs, or lower --core-share if it waits on purpose`;
        throw new Failure({ status: "busy", message });
      }
      await this.#slice(runner, pace);
    }
  }

  async #load({ contender }: Lane, process: MeasuringProcess): Promise<void> {
    await process.ask("load", contender.entry);
    await process.ask("take", this.workload.cases, this.workload.source);
  }

  #alone(lane: Lane, flags: string[], work: (process: MeasuringProcess) => Promise<void>): Promise<void> {
    return attempt(lane, () => MeasuringProcess.use(this.#timeoutSeconds, work, flags));
  }
}

async function attempt(lane: Lane, work: () => Promise<unknown>): Promise<void> {
  lane.fault ??= await faultOf(work);
}

function usageOf({ contender, file }: Identity, comparedBy: string[]): string {
  const options = [...comparedBy, ...(file ? [] : [`strategy: "${contender.split("#")[0]}"`])];
  const call = `findCycle(initial, next${options.length > 0 ? `, { ${options.join(", ")} }` : ""});`;
  return `${call} // from ${file ?? "@orecart/core/cycles"}`;
}

export function shuffled<T>(items: T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(random, left.length), 1)[0]);
}
