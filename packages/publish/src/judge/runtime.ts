/** The runtime that grading is given in a browser. Each session is a new worker, which the page starts. */
import { counted, shortened } from "@orecart/messages";
import {
  type Call,
  DEFAULT_LIMITS,
  defaultSeconds,
  type Fault,
  isLimit,
  type Prepared,
  Printed,
  type Ran,
  type Session,
} from "@orecart/sandbox";
import type { FromSolver, Reply, ToSolver } from "../messages.ts";
import type { Compiled } from "./compile.ts";
import type { FromJudge } from "./from-judge.ts";

const LONGEST_MESSAGE = 300;
/** A call with only a share of the limit still gets this long, since it may have to wait for the processor. */
const LEAST_SECONDS = 0.1;
/** A worker that has not started after this long never will. */
const STARTING_SECONDS = 20;

/** How browsers say that a collection can grow no more. The same words at once mean only a bad length. */
const OUT_OF_MEMORY =
  /out of memory|allocation (?:failed|size overflow)|maximum size exceeded|Invalid \w+ length/;

export function tellPage(message: FromJudge): void {
  postMessage(message, { transfer: message.kind === "open" ? [message.port] : [] });
}

export function preparedInWorkers(compiled: Compiled): Prepared {
  // The named tests are cases of the suite too, and one that has used up the whole limit is not waited for again.
  const endless = new Map<string, Ran>();
  return {
    async start({ input }) {
      const worker = new SolverWorker(compiled);
      const ready = await worker.ask(undefined, STARTING_SECONDS, 1);
      if (ready.fault) throw new Error("this browser did not start a worker for your code");
      const loading = { script: compiled.script, room: DEFAULT_LIMITS.output };
      const { isOffered, ...started } = await worker.ask(loading, defaultSeconds(input.length), 1);
      async function call(request: Call, work: number): Promise<Ran> {
        const key = JSON.stringify(request.args);
        const known = work === 1 ? endless.get(key) : undefined;
        const ran = known ?? (await worker.ask({ call: request }, defaultSeconds(key.length), work));
        if (work === 1 && isLimit(ran.fault)) endless.set(key, ran);
        return ran;
      }
      const functions = isOffered ? [{ name: compiled.script.entry, arity: 1 }] : [];
      // As in the judge, the function counts even if the code around it fails, such as a trial call.
      const output = started.output + (isOffered && started.fault ? `${placed(started.fault)}\n` : "");
      const fault = isOffered ? undefined : started.fault;
      return {
        started: { ...started, output, fault },
        functions,
        call,
        close: () => worker.close(),
      } satisfies Session;
    },
    dispose() {},
  };
}

const placed = ({ message, at }: Fault) => (at ? `Line ${at.line}: ${message}` : message);

class SolverWorker {
  readonly #port: MessagePort;

  constructor(private readonly compiled: Compiled) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    tellPage({ kind: "open", port: port2 });
  }

  /** `work` is the share of the `limit`, in seconds, that the worker may take to reply. */
  async ask(
    request: ToSolver | undefined,
    limit: number,
    work: number,
  ): Promise<Ran & { isOffered?: boolean }> {
    const allowed = Math.max(limit * work, LEAST_SECONDS);
    const printed = new Printed(DEFAULT_LIMITS.output);
    const start = performance.now();
    const reply = await new Promise<Reply | undefined>((resolve) => {
      const timer = setTimeout(resolve, 1000 * allowed);
      this.#port.onmessage = ({ data }: MessageEvent<FromSolver>) => {
        if ("printed" in data) return printed.add(String(data.printed));
        clearTimeout(timer);
        resolve(data as Reply);
      };
      if (request) this.#port.postMessage(request);
    });
    const seconds = (performance.now() - start) / 1000;
    const ran = { output: printed.text, work: seconds / limit, seconds };
    const read = reply && this.#read(reply);
    const isFull = OUT_OF_MEMORY.test(read?.fault?.message ?? "") && seconds > LEAST_SECONDS;
    if (read && !isFull) return { ...ran, ...read };
    this.#port.close();
    tellPage({ kind: "end-workers" });
    const fault: Fault = isFull
      ? { ...read?.fault, kind: "memory-limit", message: "needed more memory than this browser gives" }
      : { kind: "time-limit", message: `still running after ${counted(allowed, "second")}` };
    return { ...ran, fault };
  }

  close(): void {
    this.#port.postMessage({ close: true } satisfies ToSolver);
    this.#port.close();
  }

  /** The solver's code could have forged the reply, so all that the page will show of it is made text here. */
  #read({ returned, thrown, isOffered }: Reply): Pick<Ran, "returned" | "fault"> & { isOffered?: boolean } {
    const text = (value: unknown) => shortened(String(value), LONGEST_MESSAGE);
    return {
      isOffered,
      returned: returned && { value: returned.value, shown: text(returned.shown) },
      fault: thrown && {
        kind: thrown.isSyntax ? "compile-error" : "runtime-error",
        message: text(thrown.message),
        at: thrown.places
          .map(([line, column]) => this.compiled.lineOf(Math.max(1, line), column))
          .find(Boolean),
      },
    };
  }
}
