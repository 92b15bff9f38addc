import { ANSWER_MISTAKES } from "./answers.ts";
import { LOOP_MISTAKES } from "./loop-tests.ts";
import type { Mistake, NamedMistake } from "./mistake.ts";
import { RULE_MISTAKES } from "./rules.ts";
import { KEY_MISTAKES } from "./state-keys.ts";
import { TALLY_MISTAKES } from "./tallies.ts";

export const CATALOGUE: readonly Mistake[] = [
  ...RULE_MISTAKES,
  ...TALLY_MISTAKES,
  ...KEY_MISTAKES,
  ...LOOP_MISTAKES,
  ...ANSWER_MISTAKES,
];

/** No model is needed for this one: the solution is run again on the floor alone. */
export const LEFTOVER_STATE: NamedMistake = {
  id: "leftover-state",
  name: "something is left over from an earlier call",
  advice: "Declare the tallies, the ore and the states seen inside oreRun, so that each call starts afresh.",
};
