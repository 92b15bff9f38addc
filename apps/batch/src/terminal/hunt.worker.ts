import { type Find, huntRound, type Round } from "@orecart/puzzles/cart/hunt";

/** `over` is shared memory, which the main thread sets to 1 to end every round. */
export type HuntTask = { round: Round; over: Int32Array };

export default ({ round, over }: HuntTask): Find => huntRound(round, () => Atomics.load(over, 0) === 1);
