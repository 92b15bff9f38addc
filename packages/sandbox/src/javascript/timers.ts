/** Timers fire in the right order, but a solution never waits for one: time jumps ahead when it has nothing to do. */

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

  hasRef() {
    return this.isHeld;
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

Object.assign(timers.setTimeout, { [Symbol.for("nodejs.util.promisify.custom")]: timerPromises.setTimeout });

function soonest(): Timer {
  return [...waiting].reduce((first, timer) => (timer.at < first.at ? timer : first));
}

/**
 * Fires the timer that is due first, and tells `skip` how many milliseconds that saves. Returns false if no timer is
 * left that would keep Node running.
 */
export function fireNextTimer(skip?: (milliseconds: number) => void): boolean {
  if (![...waiting].some(({ isHeld }) => isHeld)) return false;
  const next = soonest();
  if (next.at > now) skip?.(next.at - now);
  fire(next);
  return true;
}

/** Lets time pass at its real pace, for a solution that waits for something else as well. */
export function advanceTimers(milliseconds: number): void {
  const until = now + milliseconds;
  while (waiting.size > 0 && soonest().at <= until) fire(soonest());
  now = until;
}

export function clearTimers(): void {
  waiting.clear();
}

function fire(timer: Timer): void {
  now = timer.at;
  waiting.delete(timer);
  if (timer.repeats) timer.refresh();
  timer.task();
}
