// A run starts hundreds of these processes, so each imports only what its contender needs.
import { oreRun } from "@orecart/core";
import { type Adapter, oreRunAdapter, strategyAdapter } from "./adapter.ts";
import { describeError, Measurer } from "./measurer.ts";
import { KeptMemory } from "./memory.ts";
import {
  type ContenderSpec,
  Failure,
  type Measurements,
  type MeasuringRequest,
  type MeasuringResponse,
  type Peer,
  type Requests,
} from "./protocol.ts";

type Handlers = {
  [Name in keyof Requests]: (
    ...args: Parameters<Requests[Name]>
  ) => ReturnType<Requests[Name]> | Promise<Awaited<ReturnType<Requests[Name]>>>;
};

const timeoutSeconds = Number(process.argv.splice(2)[0]);
const kept = new KeptMemory();
let contender: Adapter | Peer;
let measurer: Measurements;
let blocksRun: (work: () => unknown) => number;

async function load(entry: ContenderSpec): Promise<Adapter | Peer> {
  if ("peer" in entry) return entry;
  if ("strategy" in entry) return strategyAdapter(entry.strategy);
  if ("library" in entry) return oreRunAdapter(oreRun);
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
    measurer =
      "peer" in contender
        ? (await import("./peer.ts")).peerMeasurements(contender, cases, timeoutSeconds)
        : new Measurer(contender, cases, own, timeoutSeconds);
  },
  survey: async (source) => (await import("./sequence-file.ts")).survey(source),
  learn: async (...args) => (await import("./whole-solver.ts")).learnCalling(...args),
  check: () => kept.during(() => measurer.check()),
  repeat: () => (measurer as Measurer).repeat(blocksRun),
  count: () => (measurer as Measurer).count(),
  calls: () => (measurer as Measurer).calls(),
  async cost() {
    // A table that outlives its call is largest after the longest input.
    if (measurer instanceof Measurer) await kept.during(measurer.longest.run);
    const cost = await measurer.cost();
    return "peer" in contender ? cost : { ...cost, keptBytes: (cost.keptBytes ?? 0) + kept.bytes };
  },
  warm: (milliseconds) => measurer.warm(milliseconds),
  time: (...args) => measurer.time(...args),
  async profile(milliseconds) {
    const { Session } = await import("node:inspector/promises");
    const session = new Session();
    session.connect();
    await session.post("Profiler.enable");
    await session.post("Profiler.setSamplingInterval", { interval: 200 });
    await session.post("Profiler.start");
    measurer.time(milliseconds, 0);
    return JSON.stringify((await session.post("Profiler.stop")).profile);
  },
};

async function answer({ name, args }: MeasuringRequest): Promise<MeasuringResponse> {
  try {
    return { value: await Reflect.apply(handlers[name], undefined, args) };
  } catch (error) {
    return {
      fault: error instanceof Failure ? error.fault : { status: "error", message: describeError(error) },
    };
  }
}

process.on("message", async (request: MeasuringRequest) => process.send?.(await answer(request)));
// A variant may have left a timer running.
process.on("disconnect", () => process.exit());
