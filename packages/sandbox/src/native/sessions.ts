/**
 * The judge's side of the talk with a harness. A harness replies once when it is ready, and then once to each request.
 * A case is a start, any calls, and an end. The end is left out if a reply has said that the case is over.
 */
import { shortened } from "@orecart/messages";
import type { Files } from "../confine/archive.ts";
import { MOST_OUTPUT, type Turn } from "../confine/confined.ts";
import { POLL_MS } from "../confine/meter.ts";
import { Printed } from "../printed.ts";
import type { Call, Callable, Excuse, Fault, Prepared, Ran, Session, Setup } from "../runtime.ts";
import { endOf, faultOfError, faultOfExcess, faultOfExit, LONGEST_MESSAGE, type Locate } from "./faults.ts";
import { budgetFor, ENDING, LOADING_SECONDS, secondsFor } from "./limits.ts";
import type { Sandbox } from "./sandbox.ts";
import { QUICK_CALLS_PATH, STDOUT_PATH, type Workspace } from "./workspace.ts";

/** `room` is how many characters of output are wanted for each request, if not all of it is. */
export type HarnessStart = { args: readonly string[]; isMain: boolean; room?: number };
/**
 * A harness that `takesBatches` goes on to the calls in `later`, until one fails, prints or ends the batch's time. It
 * replies to the last that it makes. Each earlier one's `QuickCall` is a line of the file `QUICK_CALLS_PATH`, so those are
 * known even if the last never ends.
 */
export type HarnessRequest =
  { start: HarnessStart } | { call: Call; later?: readonly Call[] } | { end: true };
export type QuickCall = { returned: NonNullable<HarnessReply["returned"]>; seconds: number };

/** The solution can forge a reply, so none is trusted. */
export type HarnessReply = {
  functions?: Callable[];
  returned?: { value?: unknown; shown: string };
  /** `frames` are the stack's files and lines, innermost first. */
  error?: {
    message: string;
    frames: [string, number, number?][];
    isCompiling?: boolean;
    excuse?: Excuse | null;
    isExit?: boolean;
  };
  /** The exit code with which the solution ended. */
  exit?: number;
  isOver?: boolean;
  hasRead?: boolean;
  /** The missing paths for which the input stood. */
  paths?: string[];
};

/** How one language's harness is started for one solution. */
export type Harness = {
  command: string[];
  files: Files;
  env?: Record<string, string>;
  /** Writes a request as a line. By default that is JSON. */
  encode?(request: HarnessRequest): string;
  /** Finds the learner's line behind a place in a stack. By default a path is one in the scratch folder. */
  locate?: Locate;
  /** Reads an uncaught error from what the language prints to standard error. */
  errorIn?(stderr: string): HarnessReply["error"];
  /** Whether standard output is the file `STDOUT_PATH`. */
  printsToFile?: boolean;
  takesBatches?: boolean;
  /** The bytes that the engine needs for itself, beyond the solution's limit. */
  ownMemory?: number;
  /** Is told each missing path for which the input stood. */
  onRead?(path: string): void;
};

/** Returns the session of a program that could not be started. */
export function finished(started: Ran): Session {
  return { started, functions: [], call: () => Promise.reject(new Error("it has no functions")), close() {} };
}

export function harnessed(workspace: Workspace, harness: Harness): Prepared {
  const { spares } = workspace;
  return {
    async start(setup, work) {
      // The learner's own data files are unpacked with the rest, so another choice of them needs another sandbox.
      const key = JSON.stringify([setup.own, Object.keys(setup.files ?? {})]);
      const sandbox =
        (await spares.take(harness, key)) ??
        (await workspace.openSandbox(harness, setup).catch((error: Error) => error));
      if (sandbox instanceof Error)
        return finished({ output: "", work: 0, fault: { kind: "judge-error", message: sandbox.message } });
      const session = new HarnessSession(sandbox, workspace, harness, setup, (reset) =>
        spares.keep(harness, key, sandbox, reset),
      );
      await session.start(work);
      return session;
    },
    dispose: () => spares.stopAll(harness),
  };
}

class HarnessSession implements Session {
  started: Ran = { output: "", work: 0 };
  functions: Callable[] = [];
  /** Why no call can be made any more, once the case's process has ended. */
  #over?: Fault;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly workspace: Workspace,
    private readonly harness: Harness,
    private readonly setup: Setup,
    private readonly keepSandbox: (reset?: () => Promise<unknown>) => Promise<void>,
  ) {}

  async start(work: number): Promise<void> {
    const { args, isMain, output, readsOutput, collects } = this.setup;
    const { sandbox, workspace } = this;
    for (const [path, content] of Object.entries(workspace.filesOfCase(this.setup, this.harness)))
      sandbox.write(path, content);
    const start = { args, isMain, room: readsOutput ? undefined : output };
    const { functions = [], ...started } = await this.#ask({ start }, work);
    const read = (path: string) => [
      path,
      sandbox.read(`${workspace.layout.folder}/${path}`, MOST_COLLECTED).toString(),
    ];
    if (collects) started.collected = Object.fromEntries(collects.map(read));
    Object.assign(this, { started, functions });
  }

  async call(call: Call, work: number): Promise<Ran> {
    if (this.#over) return { output: "", work: 0, fault: this.#over };
    return this.#call({ call }, work);
  }

  async callSome([call, ...rest]: readonly Call[], work: number): Promise<Ran[]> {
    if (this.#over || !this.harness.takesBatches) return [await this.call(call, work)];
    const seconds = this.#secondsFor({ call });
    const other = rest.findIndex((each) => this.#secondsFor({ call: each }) !== seconds);
    const later = other < 0 ? rest : rest.slice(0, other);
    this.sandbox.write(QUICK_CALLS_PATH, "");
    const last = await this.#call({ call, later }, work);
    const lines = this.sandbox.read(QUICK_CALLS_PATH, MOST_OUTPUT).toString().split("\n").slice(0, -1);
    try {
      const quick = lines.slice(0, later.length).map((line): Ran => {
        const { returned, seconds: taken }: QuickCall = JSON.parse(line);
        return {
          output: "",
          work: 0,
          seconds: Math.min(Number(taken), POLL_MS / 1000),
          returned: checked(returned),
        };
      });
      // The turn's time is the whole batch's.
      return [
        ...quick,
        {
          ...last,
          seconds: Math.max(
            0,
            quick.reduce((left, each) => left - (each.seconds ?? 0), last.seconds ?? 0),
          ),
        },
      ];
    } catch {
      this.#over = GARBLED;
      return [{ ...last, returned: undefined, fault: GARBLED }];
    }
  }

  async #call(request: HarnessRequest, work: number): Promise<Ran> {
    const { functions: _, ...ran } = await this.#ask(request, work);
    return ran.returned || ran.fault ? ran : { ...ran, fault: this.#over ?? GARBLED };
  }

  async close(): Promise<void> {
    const reset = () => this.sandbox.turn(ENDING, this.#encode({ end: true }));
    // A function's sandbox is seldom used again, and waits for its next request, so it is reset only if it is.
    if (this.harness.takesBatches && !this.#over) return this.keepSandbox(reset);
    if (!this.#over) await reset();
    await (this.sandbox.isAsNew ? this.keepSandbox() : this.sandbox.stop());
  }

  #encode(request: HarnessRequest): string {
    return (this.harness.encode ?? JSON.stringify)(request);
  }

  #secondsFor(request: HarnessRequest): number {
    const own = "call" in request ? { call: request.call } : request;
    return secondsFor(this.workspace.limits, Math.max(this.setup.input.length, this.#encode(own).length));
  }

  async #ask(request: HarnessRequest, work: number): Promise<Ran & { functions?: Callable[] }> {
    const line = this.#encode(request);
    const seconds = this.#secondsFor(request);
    const loading = "start" in request ? LOADING_SECONDS : 0;
    const turn = await this.sandbox.turn(budgetFor(seconds, work, loading), line);
    const { contest } = this.workspace.limits;
    const mostOutput = contest?.output ?? MOST_OUTPUT;
    const stdout = this.harness.printsToFile ? this.sandbox.read(STDOUT_PATH, mostOutput + 1) : turn.stdout;
    const printed = new Printed(this.setup.output, this.setup.readsOutput);
    printed.add(stdout.toString());
    const counted = Math.max(0, turn.seconds - loading) / seconds;
    const ran = {
      output: printed.text,
      work: "excess" in turn ? Math.max(counted, work) : counted,
      seconds: turn.taken,
      spent: Math.min(work, (turn.taken + turn.waited) / seconds),
      ...(contest && { bytes: stdout }),
    };
    try {
      const outcome = this.#read(turn, seconds);
      if (stdout.length <= mostOutput || !this.harness.printsToFile) return { ...ran, ...outcome };
      // It may have gone on until the disk was full. In a contest, too much output is a wrong answer.
      return { ...ran, fault: contest ? undefined : faultOfExcess("output", { seconds, memory: 0 }) };
    } catch {
      return { ...ran, fault: GARBLED };
    }
  }

  #read(turn: Turn, seconds: number): Partial<Ran> & { functions?: Callable[] } {
    const { layout, limits } = this.workspace;
    const most = { seconds, memory: limits.memory };
    const locate = this.harness.locate ?? layout.lineAt;
    if ("excess" in turn) {
      this.#over = faultOfExcess(turn.excess, most);
      return { fault: this.#over };
    }
    const reply: HarnessReply = "reply" in turn ? JSON.parse(turn.reply) : { exit: turn.exit, isOver: true };
    const { functions = [], returned, exit, isOver, paths = [] } = reply;
    for (const path of paths) this.harness.onRead?.(String(path));
    const uncaught = exit ? this.harness.errorIn?.(turn.stderr) : undefined;
    const error = uncaught ?? reply.error;
    const hasRead = reply.hasRead === undefined ? undefined : reply.hasRead === true;
    const crash = exit ? faultOfExit(Number(exit), turn.stderr, locate, most) : undefined;
    if (isOver)
      this.#over = crash ?? { kind: "runtime-error", message: "it exited, and so returned nothing" };
    if (crash && !uncaught) return { fault: crash, exit: Number(exit) };
    if (error) {
      const at = error.frames.map((frame) => locate(...frame)).find(Boolean);
      const fault = faultOfError(String(error.message), most, at);
      const kind = error.isCompiling ? "compile-error" : fault.kind;
      return {
        fault: {
          ...fault,
          kind,
          excuse: EXCUSES.find((each) => each === error.excuse),
          isExit: error.isExit ? true : undefined,
        },
        hasRead,
      };
    }
    return {
      functions: functions.map(({ name, arity }) => ({ name: String(name), arity: Number(arity) })),
      returned: returned && checked(returned),
      hasRead,
      complaint: turn.stderr === "" ? undefined : endOf(turn.stderr),
    };
  }
}

function checked({ value, shown }: QuickCall["returned"]): Ran["returned"] {
  return { value, shown: shortened(String(shown), LONGEST_MESSAGE) };
}

/** Only this many bytes of a collected file are read. */
const MOST_COLLECTED = 4096;
const EXCUSES: readonly Excuse[] = ["question", "notebook"];
const GARBLED: Fault = { kind: "runtime-error", message: "printed over the judge's own messages" };
