/**
 * One run of a bundled solution: its top level, and then any calls. QuickJS's guest and Node's harness both drive it,
 * so it uses nothing of Node's. After `start` or `call`, the driver lets promises settle and calls `next`, until that
 * returns false.
 */
import { findEntryFunction } from "@orecart/loader/guest";
import type { Call, Callable, Ran } from "../runtime.ts";
import { functionsOf } from "./functions.ts";
import { type Body, EXITED, HOME, type Host, IMPORT_ERROR, STAND_INS } from "./host.ts";
import { bunAndDeno } from "./other-runtimes.ts";
import { plain, show, whole } from "./show.ts";
import { inputModule, prompter, standIn, TEST_GLOBALS } from "./stand-ins.ts";
import { clearTimers, fireNextTimer } from "./timers.ts";

/** What the engine underneath provides. */
export type Platform = {
  /** Returns one of Node's modules, or undefined if none has that name. */
  builtIn(name: string): unknown;
  readInput(): string;
  readStdin(): string;
  hasRead(): boolean;
  /** Is told how many milliseconds were saved by firing a timer early. */
  skip?(milliseconds: number): void;
};

/** `path` is the entry's, and `declared` names the puzzle's function if only that is wanted. */
export type About = { path: string; declared?: string };

/** After the top level of a file that is only imported, this many more timers fire. One may repeat for ever. */
const LINGERING_TIMERS = 100;

/** What `process.exit` throws, to leave the solution's code. */
const LEAVING = new Error("process.exit was called");

const namedError = (name: string, message: string) => Object.assign(new Error(message), { name });

export class SolutionRun {
  /** The code that `process.exit` was given, during the start or the current call. */
  #exitCode?: number;
  /** It is made in that call, so that its stack holds the learner's line. */
  #exitError = new Error();
  /** An error that nothing caught. */
  #thrown?: { error: unknown };
  /** The value of the top level or the call, once it has settled. */
  #settled?: { value: unknown };
  #timersLeft = Infinity;
  #call?: Call;
  #readDeclared?: () => unknown;
  #functions: ReturnType<typeof functionsOf> = [];
  readonly #host: Host;
  readonly #process: NodeJS.Process;

  constructor(
    private readonly platform: Platform,
    private readonly about: About,
    private readonly isMain: boolean,
  ) {
    this.#process = platform.builtIn("process") as NodeJS.Process;
    this.#host = this.#makeHost();
  }

  /** Whether a real process would be gone by now. Nothing that is printed afterwards counts. */
  get hasEnded(): boolean {
    return this.#exitCode !== undefined || this.#thrown !== undefined;
  }

  /** Whether there is nothing to wait for. The puzzle's function is done when it returns, whatever it leaves running. */
  get isDone(): boolean {
    return (
      this.hasEnded ||
      (this.#call !== undefined && this.about.declared !== undefined && this.#settled !== undefined)
    );
  }

  /** Whether the top level or the call still waits for a promise. */
  get isPending(): boolean {
    return !this.hasEnded && this.#settled === undefined;
  }

  readonly require = (name: string): unknown => {
    if (STAND_INS.test(name)) return standIn(name, this.platform);
    if (name.endsWith(".json")) return JSON.parse(this.#module("fs").readFileSync(name, "utf8"));
    return (
      this.platform.builtIn(name) ??
      this.#host.missing(`cannot import "${name}" by a name made while running`)
    );
  };

  start(body: Body, args: readonly string[]): void {
    const { path } = this.about;
    this.#process.argv = ["node", this.isMain ? path : `${HOME}/judge`, ...args];
    Object.assign(globalThis, TEST_GLOBALS, bunAndDeno(this.#module("fs"), this.#process), {
      self: globalThis,
      require: this.require,
      prompt: prompter(this.platform.readStdin),
      __dirname: HOME,
      __filename: path,
    });
    if (!this.isMain) this.#timersLeft = LINGERING_TIMERS;
    this.#follow(() => body(this.#host));
  }

  call(call: Call): void {
    this.#exitCode = undefined;
    this.#thrown = undefined;
    this.#settled = undefined;
    this.#call = call;
    this.#timersLeft = Infinity;
    clearTimers();
    this.#follow(() => this.#functions.find(({ name }) => name === call.name)?.call(call));
  }

  /** Fires the next timer. Returns false if there is nothing more to wait for. */
  next(): boolean {
    if (this.isDone || (this.#settled && this.#timersLeft-- <= 0)) return false;
    try {
      return fireNextTimer(this.platform.skip);
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  /** Returns the functions that the solution offers, or throws what stopped its top level. */
  started(): Callable[] {
    const neverFinished = this.isPending;
    if (this.isMain && !this.hasEnded) this.#emitExit(0);
    this.#functions = this.#offered();
    // The code around a function may prompt for an input, and fail on ours, or end the process with a usage message.
    // It may also test the puzzle's function, which is judged whether or not it passes those tests.
    const isAround =
      this.about.declared !== undefined && (this.#thrown?.error as Error)?.name !== IMPORT_ERROR;
    const mayFail = isAround || this.platform.hasRead() || this.#exitCode !== undefined;
    const isExcused = !this.isMain && this.#functions.length > 0 && mayFail;
    if (!isExcused) this.#throwIfFailed(neverFinished && "an await at the top level never finished");
    return this.#functions.map(({ name, arity }) => ({ name, arity }));
  }

  /** Returns what the call gave, or throws what stopped it. */
  returned(): NonNullable<Ran["returned"]> {
    this.#throwIfFailed(this.isPending && "its promise was never settled");
    if (this.#exitCode !== undefined && this.about.declared !== undefined)
      throw Object.assign(this.#exitError, {
        message: "it exited with process.exit, and so returned nothing",
      });
    const value = this.#settled?.value;
    return { value: this.#call?.isWhole ? whole(value) : plain(value), shown: show(value) };
  }

  /** Stands for `process.exit`. The code is recorded first, in case the solution catches the error. */
  exit(code: unknown, onEnd?: () => void): never {
    if (!this.hasEnded) {
      if (this.isMain) this.#emitExit(Number(code ?? 0));
      this.#exitCode ??= Number(code ?? 0);
      this.#exitError = namedError(EXITED, `ended with the exit code ${this.#exitCode}`);
      onEnd?.();
    }
    throw LEAVING;
  }

  /** Takes an error that nothing caught. */
  fail(error: unknown): void {
    if (!this.hasEnded && error !== LEAVING) this.#thrown = { error };
  }

  #throwIfFailed(waitsInVain: string | false): void {
    if (this.#thrown) throw this.#thrown.error;
    if (this.#exitCode) throw this.#exitError;
    if (waitsInVain) throw new Error(waitsInVain);
  }

  #emitExit(code: number): void {
    const listeners = this.#process.listeners("exit");
    this.#process.removeAllListeners("exit");
    try {
      for (const listener of listeners) listener(code);
    } catch (error) {
      this.fail(error);
    }
  }

  #follow(task: () => unknown): void {
    try {
      const result = task();
      if (!(result instanceof Promise)) this.#settled = { value: result };
      else
        result.then(
          (value) => {
            this.#settled = { value };
          },
          (error) => this.fail(error),
        );
    } catch (error) {
      this.fail(error);
    }
  }

  #offered(): ReturnType<typeof functionsOf> {
    const { exported } = this.#host;
    const { declared: name } = this.about;
    if (name === undefined) return functionsOf(exported);
    const solve = findEntryFunction({ exported, declared: { [name]: this.#readDeclared } }, [name])?.call;
    return solve ? [{ name, arity: solve.length, call: ({ args }: Call): unknown => solve(...args) }] : [];
  }

  #module(name: "fs"): typeof import("node:fs");
  #module(name: "path"): typeof import("node:path");
  #module(name: string): unknown {
    return this.platform.builtIn(name);
  }

  #makeHost(): Host {
    return {
      require: this.require,
      missing(message) {
        throw Object.assign(namedError(IMPORT_ERROR, message), { code: "MODULE_NOT_FOUND" });
      },
      input: (...called) => inputModule(this.platform.readInput(), called),
      meta: (path, isEntry) => {
        const { dirname, resolve } = this.#module("path");
        const dir = dirname(path);
        return {
          ...{ url: `file://${path}`, filename: path, path, dirname: dir, dir },
          main: isEntry && this.isMain,
          resolve: (name: string) => `file://${resolve(dir, name)}`,
          env: this.#process.env,
        };
      },
      declare: (read) => {
        this.#readDeclared = read;
      },
      set constant(_: unknown) {
        throw new TypeError("a constant was assigned to");
      },
      exported: {},
    };
  }
}
