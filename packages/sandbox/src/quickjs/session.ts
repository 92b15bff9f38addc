import { shortened } from "@orecart/messages";
import { JSException, type JSValueHandle, type QuickJS } from "quickjs-wasi";
import type { Bundle } from "../javascript/bundle.ts";
import { EXITED, IMPORT_ERROR, UNAVAILABLE } from "../javascript/host.ts";
import type { Limits } from "../limits.ts";
import { Printed } from "../printed.ts";
import type { SourceFile } from "../program/program.ts";
import {
  type Call,
  type Callable,
  type Fault,
  isStackOverflow,
  type Ran,
  type Session,
  type Setup,
  type SourceLine,
} from "../runtime.ts";
import { type Image, restore } from "./engine.ts";
import { WorkMeter } from "./meter.ts";
import { services } from "./services.ts";

/** Messages and shown values are cut to this many characters. */
const LONGEST_TEXT = 200;
/** Matches the frames of a stack trace that are in the bundle, and captures their line and column. */
const FRAMES = /\bsolution:(\d+):(\d+)/g;
/** V8's message for a stack overflow. */
const TOO_DEEP = "Maximum call stack size exceeded";

/**
 * `standsInForNode` is set if the teacher did not choose QuickJS. What Node has and QuickJS lacks is then our fault,
 * and not the learner's.
 */
export type QuickJsLimits = Limits & { standsInForNode?: boolean };

type GuestResult = Partial<Ran> & { functions?: Callable[] };

/**
 * One solution in one fresh runtime. A solution's errors are returned as faults, so anything that this class throws
 * is the judge's own failure.
 */
export class QuickJsSession implements Session {
  started: Ran = { output: "", work: 0 };
  functions: Callable[] = [];
  #vm!: QuickJS;
  #guest!: JSValueHandle;
  #setup?: Setup;
  #printed = new Printed(0);
  /** Set when the runtime was stopped in an unknown state. Every later call returns this fault. */
  #broken?: Fault;
  readonly #meter: WorkMeter;

  private constructor(
    private readonly image: Image,
    private readonly bundle: Bundle,
    private readonly limits: QuickJsLimits,
  ) {
    this.#meter = new WorkMeter(limits);
  }

  static async open(
    image: Image,
    bundle: Bundle,
    limits: QuickJsLimits,
    own: SourceFile[] = [],
  ): Promise<QuickJsSession> {
    const session = new QuickJsSession(image, bundle, limits);
    const { vm, guest } = await restore(image, {
      // The engine takes a signed 32-bit number.
      memoryLimit: Math.min(limits.memory + image.ownBytes, 2 ** 31 - 1),
      clock: () => session.#meter.milliseconds,
      interruptHandler: () => session.#meter.tick(),
      onUnhandledRejection: (promise, reason, isHandled) =>
        session.#noteRejection(promise, reason, isHandled),
    });
    const serve = services(own, session.#meter);
    vm.registerHostCallback("serve", (request) =>
      vm.newString(serve(request?.isString ? request.toString() : "")),
    );
    vm.registerHostCallback("emit", (text) => {
      if (text?.isString) session.#printed.add(text.toString());
      return vm.undefined;
    });
    session.#vm = vm;
    session.#guest = guest;
    return session;
  }

  /** Compiles the solution without running it, and gives an image from which to start it. */
  define(about: { path: string; declared?: string }): Image | Fault {
    const { fault } = this.#attempt(1, Infinity, "compile-error", () => {
      this.#ask("define", this.#vm.evalCode(this.bundle.code, "solution"), this.#json(about));
      return {};
    });
    return fault ?? { ...this.image, snapshot: this.#vm.snapshot() };
  }

  start(setup: Setup, work: number): void {
    this.#setup = setup;
    const { functions = [], ...ran } = this.#attempt(work, setup.input.length, "runtime-error", () => {
      this.#runUntilIdle(() => this.#ask("start", this.#json(setup)));
      return JSON.parse(this.#ask("started").toString());
    });
    this.started = ran;
    this.functions = functions;
  }

  async call(call: Call, work: number): Promise<Ran> {
    // A thread whose run has been aborted hears of it only when its event loop turns.
    await new Promise(setImmediate);
    if (this.#broken) return { output: "", work: 0, fault: this.#broken };
    // A function that is given no input reads the one that it was started with.
    const size = this.#setup?.readsOutput ? this.#setup.input.length : String(call.args).length;
    const ran = this.#attempt(work, size, "runtime-error", () => {
      this.#runUntilIdle(() => this.#ask("call", this.#json(call)));
      return JSON.parse(this.#ask("returned").toString());
    });
    if (ran.returned) ran.returned.shown = shortened(String(ran.returned.shown), LONGEST_TEXT);
    return ran;
  }

  close(): void {
    this.#vm.dispose();
  }

  #runUntilIdle(begin: () => void): void {
    begin();
    // Each step has a scope of its own, or a timer that never stops would pile up handles.
    const step = () => this.#ask("next").toBoolean();
    // An async function turns an interruption into a rejection, and carries on, so the meter is asked as well.
    do this.#vm.executePendingJobs();
    while (!this.#meter.fault && this.#vm.withScope(step));
  }

  #noteRejection(promise: JSValueHandle, reason: JSValueHandle, isHandled: boolean): void {
    if (!this.#setup?.readsOutput || this.#meter.fault) return;
    this.#ask("rejected", promise, reason, isHandled ? this.#vm.true : this.#vm.false);
  }

  #json(value: unknown): JSValueHandle {
    return this.#vm.newString(JSON.stringify(value));
  }

  #ask(method: string, ...values: JSValueHandle[]): JSValueHandle {
    return this.#vm.callFunction(this.#guest.getProp(method), this.#vm.undefined, ...values);
  }

  #attempt(work: number, size: number, kind: Fault["kind"], task: () => GuestResult): Ran & GuestResult {
    this.#printed = new Printed(this.#setup?.output ?? 0, this.#setup?.readsOutput);
    const began = performance.now();
    const reply: GuestResult = this.#meter.run(work, size, () => {
      try {
        const { functions, returned, hasRead } = this.#vm.withScope(task);
        return this.#meter.fault ? { fault: this.#meter.fault } : { functions, returned, hasRead };
      } catch (error) {
        return { fault: this.#explain(error, kind) };
      }
    });
    const seconds = (performance.now() - began) / 1000;
    return {
      ...reply,
      fault: reply.fault && this.#withBlame(reply.fault),
      output: this.#printed.text,
      work: this.#meter.work,
      seconds,
      spent: seconds / this.#meter.limits.seconds,
    };
  }

  #explain(error: unknown, kind: Fault["kind"]): Fault {
    if (!(error instanceof JSException)) {
      if (this.#meter.fault) return this.#meter.fault;
      // A few built-ins recurse without QuickJS's own check, until V8's stack runs out under them.
      if (!(error instanceof RangeError) || error.message !== TOO_DEEP) throw error;
      this.#broken = { kind, message: String(error) };
      return this.#broken;
    }
    const { name, message } = error;
    const at = this.#lineOf(error.stack);
    if (this.#meter.fault) return { ...this.#meter.fault, at };
    if (name === "InternalError" && /^(?:out of memory|string too long)/.test(message)) {
      const megabytes = Number((this.limits.memory / 2 ** 20).toFixed(1));
      return { kind: "memory-limit", message: `needed more than ${megabytes} MB (--max-memory)`, at };
    }
    if (name === IMPORT_ERROR)
      return { kind: "compile-error", message: shortened(message, LONGEST_TEXT), at };
    // QuickJS does not say which value was not a function, so the line is quoted.
    const line = message === "not a function" && at ? `, in ${this.bundle.textOf(at)}` : "";
    const text = name === message ? `threw ${message}` : `${name}: ${message}${line}`;
    return {
      kind,
      message: shortened(text.replace(`${EXITED}: `, ""), LONGEST_TEXT),
      at,
      cause: name === UNAVAILABLE ? "not-in-quickjs" : undefined,
      isExit: name === EXITED || undefined,
    };
  }

  #withBlame(fault: Fault): Fault {
    if (!this.limits.standsInForNode) return fault;
    if (fault.kind === "time-limit") return { ...fault, cause: "slow-in-quickjs" };
    if (!isStackOverflow(fault) && fault.cause !== "not-in-quickjs") return fault;
    const lack = isStackOverflow(fault)
      ? "it ran out of QuickJS's stack, which is a fifth of Node's"
      : fault.message;
    const message = `${lack}; judge it where bubblewrap works, so that it runs on Node`;
    return { ...fault, kind: "judge-error", cause: "not-in-quickjs", message };
  }

  /** Returns the innermost line of the stack that is in the learner's own code. */
  #lineOf(stack = ""): SourceLine | undefined {
    for (const [, line, column] of stack.matchAll(FRAMES)) {
      const at = this.bundle.lineOf(Number(line), Number(column));
      if (at) return at;
    }
    return undefined;
  }
}
