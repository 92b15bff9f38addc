import { ANSWER_MISTAKES } from "./answers.ts";
import type { CatalogueEntry } from "./flawed-run.ts";
import { LOOP_MISTAKES } from "./loop-tests.ts";
import { RULE_MISTAKES } from "./rules.ts";
import { KEY_MISTAKES } from "./state-keys.ts";
import { TALLY_MISTAKES } from "./tallies.ts";

export const CATALOGUE: readonly CatalogueEntry[] = [
  ...RULE_MISTAKES,
  ...TALLY_MISTAKES,
  ...KEY_MISTAKES,
  ...LOOP_MISTAKES,
  ...ANSWER_MISTAKES,
];
