/**
 * Decides when a call has done too much. Work is counted, so a busy machine gives the same verdict. Time is only
 * for built-ins that the count misses, and is the processor's, not the clock's.
 */
import { counted } from "@orecart/messages";
import type { Limits } from "../limits.ts";
import type { Fault } from "../runtime.ts";
import { BackstopError, withBackstop } from "./backstop.ts";
import { HAS_PROCESSOR_TIME, processorTime } from "./processor-time.ts";

/** QuickJS asks whether to stop once in 10,000 branches and calls. */
const TICKS_A_MILLION = 100;
/** A call whose count would reach its limit in this many times its seconds is left for the count to decide. */
const PATIENCE = 10;
/** A share of the seconds must still cover loading a solution. */
const LEAST_SECONDS = 1;

/**
 * Some operations, such as turning numbers into text, cost twenty times as much as others. No input this short
 * needs this many seconds of them, so an endless loop is stopped without waiting for the count.
 */
const BRIEF_INPUT = 64;
const BRIEF_SECONDS = 15;
/** Asking the system costs as much as a short call, so a reading this fresh is used again. */
const FRESH_MS = 100;

export class Meter {
  #ticks = 0;
  #mostTicks = Infinity;
  #share = 1;
  #seconds = Infinity;
  /** The seconds after which even a call that is being counted is stopped. */
  #lastSeconds = Infinity;
  #began = { at: -Infinity, time: 0 };
  #nextLook = Infinity;
  /** The limit in seconds that was passed. */
  #passed?: number;

  constructor(readonly limits: Limits) {}

  /** The share of the limit that the last call used. */
  get work(): number {
    const share = this.#ticks / TICKS_A_MILLION / this.limits.work;
    return this.#passed === undefined ? share : Math.max(share, this.#share);
  }

  get fault(): Fault | undefined {
    if (this.#ticks > this.#mostTicks) {
      return {
        kind: "time-limit",
        message: `still running after ${this.limits.work} million operations (--max-work)`,
      };
    }
    if (this.#passed === undefined) return undefined;
    return {
      kind: "time-limit",
      message: `still running after ${counted(this.#passed, "second")} (--max-seconds)`,
    };
  }

  /** Whether to stop. */
  tick(count = 1): boolean {
    this.#ticks += count;
    if (performance.now() > this.#nextLook) {
      const isCounting = this.#ticks >= this.#mostTicks / PATIENCE;
      const most = Math.min(this.#lastSeconds, isCounting ? Infinity : this.#seconds);
      const left = most - this.#used();
      this.#nextLook = performance.now() + left * 1000;
      if (left <= 0) this.#passed = Math.ceil(most);
    }
    return this.#passed !== undefined || this.#ticks > this.#mostTicks;
  }

  /** Runs `task`, on an input of `size` characters, with a share of the limits. Gives a fault if it had to be stopped from outside. */
  run<T>(share: number, size: number, task: () => T): T | { fault: Fault } {
    const { work, seconds } = this.limits;
    const shareOf = (whole: number) => Math.max(share * whole, LEAST_SECONDS);
    const now = performance.now();
    if (now - this.#began.at > FRESH_MS) this.#began = { at: now, time: processorTime() };
    this.#ticks = 0;
    this.#mostTicks = share * work * TICKS_A_MILLION;
    this.#share = share;
    this.#seconds = shareOf(seconds);
    this.#lastSeconds =
      size <= BRIEF_INPUT && HAS_PROCESSOR_TIME ? shareOf(Math.max(BRIEF_SECONDS, seconds / 2)) : Infinity;
    this.#nextLook = now + Math.min(this.#seconds, this.#lastSeconds) * 1000;
    this.#passed = undefined;
    try {
      return withBackstop(seconds * PATIENCE, task);
    } catch (error) {
      if (!(error instanceof BackstopError)) throw error;
      if (this.#used() < Math.min(this.#seconds, this.#lastSeconds)) {
        throw new Error("the machine was too busy to run the solution; use fewer --workers");
      }
      this.#passed = seconds;
      return { fault: this.fault as Fault };
    }
  }

  #used(): number {
    return processorTime() - this.#began.time;
  }
}
