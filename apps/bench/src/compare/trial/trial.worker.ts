import { Failure, type Reply, type Request, type Requests } from "./protocol.ts";
import { loadSolver, type Solver } from "./solver.ts";
import { describeError, Trial } from "./trial.ts";

type Handlers = {
  [Name in keyof Requests]: (
    ...args: Parameters<Requests[Name]>
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>;
};

let solver: Solver;
let timeoutSeconds: number;
let trial: Trial;

const handlers: Handlers = {
  async load(entry, seconds) {
    solver = await loadSolver(entry);
    timeoutSeconds = seconds;
    return solver.kind;
  },
  take(cases) {
    trial = new Trial(solver, cases, timeoutSeconds);
  },
  check: () => trial.check(),
  cost: () => trial.cost(),
  warm: (milliseconds) => trial.warm(milliseconds),
  time: (milliseconds) => trial.time(milliseconds),
  async profile(milliseconds) {
    const { Session } = await import("node:inspector/promises");
    const session = new Session();
    session.connect();
    await session.post("Profiler.enable");
    await session.post("Profiler.setSamplingInterval", { interval: 200 });
    await session.post("Profiler.start");
    trial.time(milliseconds);
    return JSON.stringify((await session.post("Profiler.stop")).profile);
  },
};

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    return { value: await Reflect.apply(handlers[name], undefined, args) };
  } catch (error) {
    return {
      fault: error instanceof Failure ? error.fault : { status: "error", message: describeError(error) },
    };
  }
}

process.on("message", async (request: Request) => process.send?.(await answer(request)));
// A variant may have left a timer running.
process.on("disconnect", () => process.exit());
