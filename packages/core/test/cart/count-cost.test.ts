import { expect, test } from "vitest";
import { countCost } from "../../src/cart/count-cost.ts";
import { parseFloor } from "../../src/cart/floor.ts";
import { CART_STRATEGIES } from "../../src/cart/strategies.ts";
import { readCases } from "../cases.ts";

// Stored baselines hold such figures, so these are the ones that release 50b2e79 gives.
const TOTALS = {
  auto: { steps: 13648, held: 1860 },
  "hash-set": { steps: 26157, held: 26095 },
  floyd: { steps: 53778, held: 284 },
  brent: { steps: 37976, held: 284 },
  gosper: { steps: 36237, held: 814 },
  nivasch: { steps: 36856, held: 933 },
  "nivasch-multi": { steps: 35615, held: 3097 },
  sedgewick: { steps: 26343, held: 8864 },
  bitmap: { steps: 25357, held: 23656 },
  "step-bound": { steps: 483054, held: 202 },
  "switch-graph": { steps: 13648, held: 1860 },
};

test.each(CART_STRATEGIES)("%s costs what it did over the known floors", (strategy) => {
  const total = { steps: 0, held: 0 };
  for (const { rows } of readCases("cart")) {
    const floor = parseFloor(rows);
    if (floor.switches > 6 && (strategy === "bitmap" || strategy === "step-bound")) continue;
    const { steps, held } = countCost(floor, strategy);
    total.steps += steps;
    total.held += held;
  }
  expect(total).toEqual(TOTALS[strategy]);
});
