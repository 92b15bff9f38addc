// A run starts hundreds of these processes, so each imports only what its contender needs.
import { oreRun } from "@orecart/core";
import { KeptMemory } from "./memory.ts";
import {
  type ContenderSpec,
  Failure,
  type Peer,
  type Requests,
  type TrialRequest,
  type TrialResponse,
  type Trials,
} from "./protocol.ts";
import { oreRunSolver, type Solver, strategySolver } from "./solver.ts";
import { describeError, Trial } from "./trial.ts";

type Handlers = {
  [Name in keyof Requests]: (
    ...args: Parameters<Requests[Name]>
  ) => ReturnType<Requests[Name]> | Promise<Awaited<ReturnType<Requests[Name]>>>;
};

const timeoutSeconds = Number(process.argv.splice(2)[0]);
const kept = new KeptMemory();
let contender: Solver | Peer;
let trial: Trials;
let blocksRun: (work: () => unknown) => number;

async function load(entry: ContenderSpec): Promise<Solver | Peer> {
  if ("peer" in entry) return entry;
  if ("strategy" in entry) return strategySolver(entry.strategy);
  if ("library" in entry) return oreRunSolver(oreRun);
  if ("variant" in entry) return (await import("./variant.ts")).loadVariant(entry.variant, kept);
  return (await import("./whole-solver.ts")).loadWholeSolver(entry, kept);
}

const handlers: Handlers = {
  async watch() {
    blocksRun = (await import("./blocks.ts")).watchBlocks();
  },
  async load(entry) {
    contender = await load(entry);
    return "kind" in contender ? contender.kind : undefined;
  },
  async take(cases, source) {
    const own = source ? await (await import("./sequence-file.ts")).loadSequences(source) : [];
    trial =
      "peer" in contender
        ? (await import("./peer.ts")).peerTrials(contender, cases, timeoutSeconds)
        : new Trial(contender, cases, own, timeoutSeconds);
  },
  survey: async (source) => (await import("./sequence-file.ts")).survey(source),
  learn: async (...args) => (await import("./whole-solver.ts")).learnCalling(...args),
  check: () => kept.during(() => trial.check()),
  repeat: () => (trial as Trial).repeat(blocksRun),
  count: () => (trial as Trial).count(),
  calls: () => (trial as Trial).calls(),
  async cost() {
    // A table that outlives its call is largest after the longest input.
    if (trial instanceof Trial) await kept.during(trial.longest.run);
    const cost = await trial.cost();
    return "peer" in contender ? cost : { ...cost, keptBytes: (cost.keptBytes ?? 0) + kept.bytes };
  },
  warm: (milliseconds) => trial.warm(milliseconds),
  time: (...args) => trial.time(...args),
  async profile(milliseconds) {
    const { Session } = await import("node:inspector/promises");
    const session = new Session();
    session.connect();
    await session.post("Profiler.enable");
    await session.post("Profiler.setSamplingInterval", { interval: 200 });
    await session.post("Profiler.start");
    trial.time(milliseconds, 0);
    return JSON.stringify((await session.post("Profiler.stop")).profile);
  },
};

async function answer({ name, args }: TrialRequest): Promise<TrialResponse> {
  try {
    return { value: await Reflect.apply(handlers[name], undefined, args) };
  } catch (error) {
    return {
      fault: error instanceof Failure ? error.fault : { status: "error", message: describeError(error) },
    };
  }
}

process.on("message", async (request: TrialRequest) => process.send?.(await answer(request)));
// A variant may have left a timer running.
process.on("disconnect", () => process.exit());
