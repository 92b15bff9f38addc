/** Timers fire in the right order, but at once: no real time passes. */

type Callback = (...args: unknown[]) => void;

class Timer {
  at = 0;
  isHeld = true;

  constructor(
    readonly task: () => void,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh() {
    this.at = now + this.delay;
    waiting.add(this);
    return this;
  }

  ref() {
    this.isHeld = true;
    return this;
  }

  unref() {
    this.isHeld = false;
    return this;
  }
}

const waiting = new Set<Timer>();
let now = 0;

const set =
  (repeats: boolean) =>
  (task: Callback, delay?: number, ...args: unknown[]) =>
    new Timer(() => task(...args), Math.max(1, Number(delay) || 1), repeats);
const clear = (timer: Timer) => void waiting.delete(timer);

export const timers = {
  setTimeout: set(false),
  setInterval: set(true),
  setImmediate: (task: Callback, ...args: unknown[]) => new Timer(() => task(...args), 0, false),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export const timerPromises = {
  setTimeout: (delay: number, value: unknown) => new Promise((done) => timers.setTimeout(done, delay, value)),
  setImmediate: (value: unknown) => new Promise((done) => timers.setImmediate(done, value)),
};

/** Fires the timer that is due first. Returns false if no timer is left that would keep Node running. */
export function fireNextTimer(): boolean {
  const all = [...waiting];
  if (!all.some(({ isHeld }) => isHeld)) return false;
  const next = all.reduce((soonest, timer) => (timer.at < soonest.at ? timer : soonest));
  now = next.at;
  waiting.delete(next);
  if (next.repeats) next.refresh();
  next.task();
  return true;
}
