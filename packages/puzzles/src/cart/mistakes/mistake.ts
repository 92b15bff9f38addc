import type { Flaws, Name, Spot } from "./flawed-run.ts";

/** A mistake as a learner is told it. `name` completes "The likely mistake: …". */
export type NamedMistake = { id: string; name: string; advice: string };

export type Variant = Flaws & {
  /** It shows only where two switches get one name from this, which tells the suite's search where to put them. */
  twins?: (spot: Spot) => Name;
};

/** The ways of making one mistake. The suite must catch every one. */
export type Mistake = NamedMistake & { variants: Variant[] };
