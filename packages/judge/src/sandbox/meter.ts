/**
 * Decides when a call has done too much. Work is counted, so a busy machine gives the same verdict. Time is only
 * for built-ins that the count misses, and is the processor's, not the clock's.
 */
import { counted } from "@orecart/messages";
import type { Limits } from "../limits/index.ts";
import type { Fault } from "../runtime/runtime.ts";
import { BackstopError, withBackstop } from "./backstop.ts";
import { processorTime } from "./processor-time.ts";

/** QuickJS asks whether to stop once in 10,000 branches and calls. */
const TICKS_A_MILLION = 100;
/** A call whose count would reach its limit in this many times its seconds is left for the count to decide. */
const PATIENCE = 10;
/** A share of the seconds must still cover loading a solution. */
const LEAST_SECONDS = 1;

export class Meter {
  #ticks = 0;
  #mostTicks = Infinity;
  #seconds = Infinity;
  #began = 0;
  #nextLook = Infinity;
  #isOutOfTime = false;

  constructor(readonly limits: Limits) {}

  /** The share of the limit that the last call used. */
  get work(): number {
    const share = this.#ticks / TICKS_A_MILLION / this.limits.work;
    return this.#isOutOfTime ? Math.max(share, this.#seconds / this.limits.seconds) : share;
  }

  get fault(): Fault | undefined {
    const { work, seconds } = this.limits;
    if (this.#ticks > this.#mostTicks) {
      return { kind: "time-limit", message: `still running after ${work} million operations (--max-work)` };
    }
    const message = `still running after ${counted(seconds, "second")} (--max-seconds)`;
    return this.#isOutOfTime ? { kind: "time-limit", message } : undefined;
  }

  /** Whether to stop. */
  tick(count = 1): boolean {
    this.#ticks += count;
    if (performance.now() > this.#nextLook && this.#ticks < this.#mostTicks / PATIENCE) {
      const left = this.#seconds - (processorTime() - this.#began);
      this.#nextLook = performance.now() + left * 1000;
      this.#isOutOfTime ||= left <= 0;
    }
    return this.#isOutOfTime || this.#ticks > this.#mostTicks;
  }

  /** Runs `task` with a share of the limits. Gives a fault if it had to be stopped from outside. */
  run<T>(share: number, task: () => T): T | { fault: Fault } {
    this.#ticks = 0;
    this.#mostTicks = share * this.limits.work * TICKS_A_MILLION;
    this.#seconds = Math.max(share * this.limits.seconds, LEAST_SECONDS);
    this.#began = processorTime();
    this.#nextLook = performance.now() + this.#seconds * 1000;
    this.#isOutOfTime = false;
    try {
      return withBackstop(this.limits.seconds * PATIENCE, task);
    } catch (error) {
      if (!(error instanceof BackstopError)) throw error;
      this.#isOutOfTime = true;
      if (processorTime() - this.#began >= this.#seconds) return { fault: this.fault as Fault };
      throw new Error("the machine was too busy to run the solution; use fewer --workers");
    }
  }
}
