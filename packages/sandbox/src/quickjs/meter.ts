/**
 * Decides when a call has done too much. Work is counted, so a busy machine gives the same verdict. Time limits
 * only catch built-in functions that the count misses, and use processor time, not the wall clock.
 */
import { counted } from "@orecart/messages";
import type { Limits } from "../limits.ts";
import type { Fault } from "../runtime.ts";
import { HAS_PROCESSOR_TIME, processorTime, WatchdogError, withWatchdog } from "./timing.ts";

/** QuickJS asks whether to stop once in 10,000 branches and calls. */
const TICKS_A_MILLION = 100;
/**
 * A call that has already used a tenth of its work gets ten times its seconds, so that the count decides its
 * verdict.
 */
const GRACE_FACTOR = 10;
/** A call with only a share of the limits still gets this many seconds, which is enough to load a solution. */
const LEAST_SECONDS = 1;

/**
 * An input of at most this many characters gets a time limit that holds even while work is being counted. Some
 * operations, such as turning numbers into text, cost twenty times as much as others, so an endless loop of them
 * would take long to reach the work limit.
 */
const BRIEF_INPUT = 64;
/** No solution needs this many seconds for a brief input. Half of `--max-seconds` is used if that is more. */
const BRIEF_SECONDS = 15;
/** Reading the processor time costs as much as a short call, so a reading is reused for this many milliseconds. */
const FRESH_MS = 100;

export class WorkMeter {
  /** The solution's clock. Each tick is a millisecond, so one that gives up after a second does so in time. */
  milliseconds = 0;
  #ticks = 0;
  #mostTicks = Infinity;
  #share = 1;
  #seconds = Infinity;
  /** The seconds after which even a call that is being counted is stopped. */
  #lastSeconds = Infinity;
  #began = { at: -Infinity, time: 0 };
  #nextPoll = Infinity;
  /** The time limit that the call exceeded, in seconds, if it exceeded one. */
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

  /** Adds ticks to the count, and returns whether the call must stop. */
  tick(count = 1): boolean {
    this.#ticks += count;
    this.milliseconds += count;
    if (performance.now() > this.#nextPoll) {
      const isCounting = this.#ticks >= this.#mostTicks / GRACE_FACTOR;
      const most = Math.min(this.#lastSeconds, isCounting ? Infinity : this.#seconds);
      const left = most - this.#used();
      this.#nextPoll = performance.now() + left * 1000;
      if (left <= 0) this.#passed = Math.ceil(most);
    }
    return this.#passed !== undefined || this.#ticks > this.#mostTicks;
  }

  /**
   * Runs `task` with a share of the limits, on an input of `size` characters. Returns a fault if the watchdog had
   * to stop it.
   */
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
    this.#nextPoll = now + Math.min(this.#seconds, this.#lastSeconds) * 1000;
    this.#passed = undefined;
    try {
      return withWatchdog(seconds * GRACE_FACTOR, task);
    } catch (error) {
      if (!(error instanceof WatchdogError)) throw error;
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
