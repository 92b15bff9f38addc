import type { Sequence } from "../cycles/sequence.ts";

/** A cart's run as a pure sequence. Ore never steers, so it is taken off the floor and counted on the side. */
export interface CartSequence<S> extends Sequence<S, S> {
  readonly ore: number;
}
