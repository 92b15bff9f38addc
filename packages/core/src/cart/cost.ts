/** What the engines did since this was last zeroed. They add to it a track or a run at a time, never a step. */
export const cost = {
  /** Squares walked and tracks jumped. */
  steps: 0,
  /** The most states kept at once. */
  held: 0,
};

export function spend(steps: number, held: number): void {
  cost.steps += steps;
  cost.held = held;
}
