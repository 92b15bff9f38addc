import { JSException, type JSValueHandle, type QuickJS } from "quickjs-wasi";
import type { Limits } from "../limits/index.ts";
import { withBackstop } from "./backstop.ts";
import type { Compiled } from "./compile.ts";
import { createEngine } from "./engine.ts";
import { GUEST } from "./guest.ts";
import type { Fault, Outcome, SourceLine } from "./outcome.ts";

/** QuickJS asks whether to stop once in 10,000 branches and calls. */
const TICKS_A_MILLION = 100;
const LONGEST_TEXT = 200;
const FRAME = /\bsolution-(\d+):([1-9]\d*)/;
const TOO_DEEP = "Maximum call stack size exceeded";

/**
 * One solution in one fresh runtime. `load` it, then `call` it while `isUsable`.
 * Both throw `BackstopError` if the wall clock runs out; anything else they throw is a fault of ours.
 */
export class Sandbox {
  /** What the last `load` or `call` printed, up to the cap. */
  output = "";
  /** False after a limit, when the runtime may have been stopped in any state. */
  isUsable = true;
  #vm!: QuickJS;
  #guest!: JSValueHandle;
  #compiled: Compiled = [];
  #ticks = 0;
  #firstTick = 0;
  #lastTick = Infinity;
  readonly #limits: Limits;

  private constructor(limits: Limits) {
    this.#limits = limits;
  }

  static async create(limits: Limits): Promise<Sandbox> {
    const sandbox = new Sandbox(limits);
    const vm = await createEngine(limits.memory, () => ++sandbox.#ticks > sandbox.#lastTick);
    const emit = vm.newFunction("emit", (line) => {
      if (line?.isString) sandbox.#print(line.toString());
      return vm.undefined;
    });
    sandbox.#vm = vm;
    sandbox.#guest = vm.callFunction(
      vm.evalCode(GUEST, "judge"),
      vm.undefined,
      emit,
      vm.newNumber(limits.output),
    );
    return sandbox;
  }

  /** The work done so far, in the unit of `Limits.work`. */
  get work(): number {
    return this.#ticks / TICKS_A_MILLION;
  }

  /** The part of `work` done by the last `load` or `call`. */
  get lastWork(): number {
    return (this.#ticks - this.#firstTick) / TICKS_A_MILLION;
  }

  /** Runs the solution's top level. */
  load(compiled: Compiled): Fault | undefined {
    const vm = this.#vm;
    this.#compiled = compiled;
    const syntaxFault = this.#attempt("compile-error", this.#limits.work, () => {
      for (const [file, { code, imports }] of compiled.entries()) {
        this.#ask("define", vm.evalCode(code, `solution-${file}`), vm.hostToHandle(imports));
      }
      return undefined;
    });
    return syntaxFault ?? this.#attempt("runtime-error", this.#limits.work, () => this.#runTopLevel());
  }

  call(rows: readonly string[], work = this.#limits.work): Outcome {
    return this.#attempt("runtime-error", work, () => {
      const result = this.#ask("call", this.#vm.hostToHandle(rows));
      if (!result.isNumber) return { kind: "returned", shown: brief(this.#ask("show", result).toString()) };
      const value = result.toNumber();
      return { kind: "returned", value, shown: String(value) };
    });
  }

  dispose(): void {
    this.#vm.dispose();
  }

  #runTopLevel(): Fault | undefined {
    this.#ask("load");
    this.#vm.executePendingJobs();
    if (this.#ask("choose").toBoolean()) return undefined;
    const message = "found no function named oreRun, and no default export";
    return { kind: "compile-error", message };
  }

  #ask(method: string, ...values: JSValueHandle[]): JSValueHandle {
    return this.#vm.callFunction(this.#guest.getProp(method), this.#vm.undefined, ...values);
  }

  #attempt<T>(kind: Fault["kind"], work: number, task: () => T): T | Fault {
    this.output = "";
    this.#firstTick = this.#ticks;
    this.#lastTick = this.#ticks + work * TICKS_A_MILLION;
    this.isUsable = false;
    return withBackstop(this.#limits.seconds, () => {
      try {
        const result = this.#vm.withScope(task);
        // An async function turns the interruption into a rejection, and carries on.
        if (this.#ticks > this.#lastTick) return this.#outOfWork();
        this.isUsable = true;
        return result;
      } catch (error) {
        return this.#explain(error, kind);
      }
    });
  }

  #explain(error: unknown, kind: Fault["kind"]): Fault {
    if (!(error instanceof JSException)) {
      // A few built-ins recurse without QuickJS's own check, until V8's stack runs out under them.
      if (error instanceof RangeError && error.message === TOO_DEEP) return { kind, message: String(error) };
      throw error;
    }
    const { name, message } = error;
    const at = this.#lineOf(error.stack);
    if (this.#ticks > this.#lastTick) return { ...this.#outOfWork(), at };
    if (name === "InternalError" && /^(?:out of memory|string too long)/.test(message)) {
      const megabytes = Number((this.#limits.memory / 2 ** 20).toFixed(1));
      return { kind: "memory-limit", message: `needed more than ${megabytes} MB (--max-memory)`, at };
    }
    this.isUsable = true;
    if (name === "ImportError") return { kind: "compile-error", message: brief(message), at };
    return { kind, message: brief(name === message ? `threw ${message}` : `${name}: ${message}`), at };
  }

  #outOfWork(): Fault {
    const message = `still running after ${this.#limits.work} million operations (--max-work)`;
    return { kind: "time-limit", message };
  }

  #lineOf(stack: string | undefined): SourceLine | undefined {
    const [, file, line] = FRAME.exec(stack ?? "")?.map(Number) ?? [];
    return file in this.#compiled ? { file, line } : undefined;
  }

  #print(line: string): void {
    const room = this.#limits.output - this.output.length;
    if (room < 0) return;
    this.output += line.length < room ? `${line}\n` : `${line.slice(0, room)}… (the rest was dropped)\n`;
  }
}

function brief(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
