/**
 * The method of Sedgewick, Szymanski and Yao (1982). A table of at most M states keeps every bth one; when it is
 * full, b doubles and every other entry goes. Only b steps in every g × b look in the table. Once a lap is
 * complete, any b steps in a row repeat a kept state, so it overshoots by less than (g + 1) × b steps.
 *
 * With b at most 2n / M, that is n (1 + O(g / M)) calls of `next`. The table also brackets the loop's start, so
 * finding it costs O(g × b) more and not a second pass. Most states never have their key taken.
 */
import { ABSENT, KeyTable, keepEveryOther } from "./key-table.ts";
import { type Detector, lapLength, skip } from "./sequence.ts";

/** The table must hold at least this many states. With fewer, the overshoot could grow as fast as the search. */
export const FEWEST_STATES = 8;

export const sedgewick: Detector = (sequence, { maxSteps, stopAt, maxStates }) => {
  const blocksPerSearch = Math.max(1, Math.min(8, maxStates >> 5));
  // The capacity is rounded down so that the spacing (b) doubles only where a searched block begins.
  const capacity = maxStates - (maxStates % (2 * blocksPerSearch));
  const table = new KeyTable(sequence);
  const states: (typeof sequence.initial)[] = [];
  let spacing = 1;
  let held = 0;
  const recall = (step: number) => {
    const index = Math.min(Math.floor(step / spacing), states.length - 1);
    return index < 0 ? sequence.initial : skip(sequence, states[index], step - index * spacing);
  };

  for (let state = sequence.initial, step = 0; ; ) {
    if (states.length === capacity) {
      table.thin();
      keepEveryOther(states);
      spacing *= 2;
    }
    const overshoot = (blocksPerSearch + 1) * spacing;
    if (step > maxSteps + overshoot) return { found: "nothing", step, state, held, recall };
    const isSearched = spacing === 1 || states.length % blocksPerSearch === 0;

    for (let offset = 0; offset < spacing; offset++) {
      if (isSearched || offset === 0) {
        const key = sequence.key(state);
        const hash = sequence.hash(key);
        const index = isSearched ? table.find(key, hash) : ABSENT;
        if (index !== ABSENT) {
          const latest = index * spacing;
          // While every state is kept and searched for, the first repeat is the loop's start.
          const slack = spacing === 1 ? 0 : overshoot;
          // The two equal states may be several laps apart, but only if a lap is no longer than the overshoot.
          const reach = Math.min(slack, Math.floor((step - latest) / 2));
          const lap = lapLength(sequence, state, reach);
          const loopLength = lap ?? step - latest;
          const earliest = Math.max(0, step - loopLength - slack);
          const measuring = lap ?? reach;
          return { found: "repeat", step, state, held, recall, loopLength, earliest, latest, measuring };
        }
        if (offset === 0) {
          table.add(key, hash);
          held = Math.max(held, states.push(state));
        }
      }
      if (step === stopAt) return { found: "nothing", step, state, held, recall };
      const next = sequence.next(state);
      if (next === undefined) return { found: "end", step, state, held, recall };
      state = next;
      step++;
    }
  }
};
