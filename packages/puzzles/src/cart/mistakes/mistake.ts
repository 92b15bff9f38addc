import type { NamedMistake } from "@orecart/core/puzzle";
import type { Flaws, Name, Spot } from "./flawed-run.ts";

export type Variant = Flaws & {
  /** It shows only where two switches get one name from this, which tells the suite's search where to put them. */
  twins?: (spot: Spot) => Name;
};

/** The ways of making one mistake. The suite must catch every one. */
export type CatalogueEntry = NamedMistake & { variants: Variant[] };
