import { brent } from "./brent.ts";
import { floyd } from "./floyd.ts";
import { gosper } from "./gosper.ts";
import { hashSet } from "./hash-set.ts";
import { nivasch, nivaschMulti } from "./nivasch.ts";
import { sedgewick } from "./sedgewick.ts";

export const DETECTORS = {
  "hash-set": hashSet,
  floyd,
  brent,
  gosper,
  nivasch,
  "nivasch-multi": nivaschMulti,
  sedgewick,
};

export const CYCLE_STRATEGIES = [
  "auto",
  "hash-set",
  "floyd",
  "brent",
  "gosper",
  "nivasch",
  "nivasch-multi",
  "sedgewick",
] as const;
export type CycleStrategy = (typeof CYCLE_STRATEGIES)[number];

export const DEFAULT_MAX_STATES = 256;
