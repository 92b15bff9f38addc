/** What a strategy may ask of a sequence. `S` is a state, and `K` the part of it that is compared. */
export interface Sequence<S, K = unknown> {
  readonly initial: S;
  /** Returns the next state, or undefined where the sequence ends. It must be a pure function. */
  next(state: S): S | undefined;
  key(state: S): K;
  /** The full comparison, which alone proves a repeat. */
  same(a: K, b: K): boolean;
  /** A well-mixed integer from 0 to 2³⁰ − 1, equal for keys that are the same. */
  hash(key: K): number;
  /** Roughly how much memory keeping this key takes. */
  bytes(key: K): number;
  /** A copy of what a state holds now. It is given if the key is the state itself, and so changes with it. */
  snapshot?(state: S): string;
}

export type DetectorLimits = {
  /** A strategy may give up once it is sure that `loopStart + loopLength` is more than this. */
  maxSteps: number;
  /** A strategy must stop at this step, whatever it knows by then. */
  stopAt: number;
  /** The size of Sedgewick's table. */
  maxStates: number;
};

type Progress<S> = {
  /** The step the strategy had reached, and the state there. */
  step: number;
  state: S;
  /** The most states it kept at once. */
  held: number;
  /** The state at any earlier step, if the strategy has a quicker way there than from the beginning. */
  recall?: (step: number) => S;
};

export type Repeat<S> = Progress<S> & {
  found: "repeat";
  loopLength: number;
  /** `loopStart` lies between `earliest` and `latest`, both included. */
  earliest: number;
  latest: number;
  /** The state a whole number of laps after `earliest`, if the strategy has it to hand. */
  lapsAhead?: S;
  /** How many calls of `next` were spent on measuring the loop after the repeat was seen. */
  measuring?: number;
};

/** What a strategy found before it stopped: a repeated state, the end of the sequence, or nothing. */
export type Detection<S> = Repeat<S> | (Progress<S> & { found: "end" | "nothing" });

/** The signature that every strategy shares. */
export type Detector = <S, K>(sequence: Sequence<S, K>, limits: DetectorLimits) => Detection<S>;

/** The state `steps` later, where the sequence is known to go on that long. */
export function skip<S>(sequence: Sequence<S>, from: S, steps: number): S {
  let state = from;
  for (let step = 0; step < steps; step++) state = sequence.next(state) as S;
  return state;
}

/** How many steps `from` takes to come round again, or undefined if it does not within `limit`. */
export function lapLength<S, K>(sequence: Sequence<S, K>, from: S, limit: number): number | undefined {
  const key = sequence.key(from);
  let state = from;
  for (let steps = 1; steps <= limit; steps++) {
    const next = sequence.next(state);
    if (next === undefined) break;
    state = next;
    if (sequence.same(key, sequence.key(state))) return steps;
  }
  return undefined;
}
