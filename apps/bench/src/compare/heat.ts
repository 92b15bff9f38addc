import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { type Random, randomBelow } from "@orecart/core/puzzle";
import type { Cost, Fault, WorkloadResult } from "@orecart/report/bench";
import type { Contender } from "./contenders.ts";
import { mean } from "./statistics/intervals.ts";
import { rank } from "./statistics/rank.ts";
import { Failure } from "./trial/protocol.ts";
import { MEMORY_FLAGS, TIMING_FLAGS, TrialProcess } from "./trial/trial-process.ts";
import { stepsOf, type Workload } from "./workloads/input.ts";

export type Pace = { warmMilliseconds: number; slices: number; sliceMilliseconds: number };

/** One contender's part in a heat. After a fault it takes no further part. */
export type Lane = { contender: Contender; cost?: Cost; samples: number[][]; fault?: Fault };

const PROFILE_MILLISECONDS = 250;

/** All the contenders on one workload. */
export class Heat {
  readonly workload: Workload;
  lanes: Lane[];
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
    for (const { input } of this.workload.cases) hash.update(JSON.stringify(input));
    return hash.digest("hex").slice(0, 16);
  }

  drop(contender: Contender): void {
    this.lanes = this.lanes.filter((lane) => lane.contender !== contender);
  }

  /** The untimed pass: answers, steps, states and memory. */
  async audit({ warmMilliseconds }: Pace): Promise<void> {
    await onEachCore(this.running, (lane) =>
      this.#alone(lane, MEMORY_FLAGS, async (process) => {
        await process.ask("check");
        await process.ask("warm", warmMilliseconds / 4);
        lane.cost = await process.ask("cost");
      }),
    );
  }

  /**
   * Warms a fresh process for each contender, then times them one at a time in short slices, shuffled afresh for
   * each turn. A busy moment on the machine then falls on all of them alike.
   */
  async round({ warmMilliseconds, slices, sliceMilliseconds }: Pace, random: Random): Promise<void> {
    const runners: { lane: Lane; process: TrialProcess; times: number[] }[] = [];
    const lanes = shuffled(this.running, random);
    try {
      await onEachCore(lanes, (lane) => {
        const process = new TrialProcess(this.#timeoutSeconds);
        runners.push({ lane, process, times: [] });
        return attempt(lane, async () => {
          await this.#load(lane, process);
          await process.ask("warm", warmMilliseconds);
        });
      });
      for (let slice = 0; slice < slices; slice++) {
        for (const { lane, process, times } of shuffled(runners, random)) {
          await attempt(lane, async () => times.push(await process.ask("time", sliceMilliseconds)));
        }
      }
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
    await onEachCore(this.running, (lane) =>
      this.#alone(lane, TIMING_FLAGS, async (process) => {
        await process.ask("warm", warmMilliseconds);
        save(lane.contender.name, await process.ask("profile", PROFILE_MILLISECONDS));
      }),
    );
  }

  result(): WorkloadResult {
    const { name, description, cases, sweep } = this.workload;
    return {
      name,
      description,
      inputs: cases.length,
      fingerprint: this.fingerprint,
      meanSteps: mean(cases.map(({ expected }) => stepsOf(expected))),
      sweep,
      ranked: rank(
        this.running.flatMap(({ contender, cost, samples }) =>
          cost ? [{ contender: contender.name, ...cost, samples }] : [],
        ),
      ),
      unranked: this.lanes.flatMap(({ contender, fault }) =>
        fault ? [{ contender: contender.name, ...fault }] : [],
      ),
    };
  }

  async #load({ contender }: Lane, process: TrialProcess): Promise<void> {
    await process.ask("load", contender.entry, this.#timeoutSeconds);
    await process.ask("take", this.workload.cases);
  }

  async #alone(lane: Lane, flags: string[], work: (process: TrialProcess) => Promise<void>): Promise<void> {
    const process = new TrialProcess(this.#timeoutSeconds, flags);
    await attempt(lane, () => this.#load(lane, process).then(() => work(process))).finally(() =>
      process.end(),
    );
  }
}

async function attempt(lane: Lane, work: () => Promise<unknown>): Promise<void> {
  try {
    if (!lane.fault) await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    lane.fault = error.fault;
  }
}

async function onEachCore<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  const drain = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
}

export function shuffled<T>(items: T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(random, left.length), 1)[0]);
}
