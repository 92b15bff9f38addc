import { seededRandom } from "@orecart/core/puzzle";
import { expect, test } from "vitest";
import { measureDetection } from "../src/detection.ts";
import { criticalT, rank } from "../src/statistics.ts";

test.each([
  [0.95, 1, 12.706],
  [0.95, 2, 4.303],
  [0.95, 6, 2.447],
  [0.99, 4, 4.604],
  [0.95, 999, 1.962],
])("t for %f with %i degrees of freedom is the tabulated %f", (confidence, degrees, t) => {
  expect(criticalT(confidence, degrees)).toBeCloseTo(t, 2);
});

const noisy = (random, contender, time) => ({
  contender,
  peakBytes: 0,
  samples: Array.from({ length: 7 }, () => [time * (1 + 0.1 * (random() + random() + random()))]),
});

test("equals show no clear difference about 95 times in 100, and twice the time is always slower", () => {
  const random = seededRandom(1);
  const runs = Array.from({ length: 300 }, () =>
    rank([noisy(random, "a", 50), noisy(random, "b", 50), noisy(random, "c", 100)]),
  );
  const ties = runs.filter((ranked) => ranked[1].verdict === "no clear difference").length;
  expect(ties).toBeGreaterThan(270);
  expect(ties).toBeLessThan(297);
  expect(new Set(runs.map((ranked) => `${ranked[2].contender} ${ranked[2].verdict}`))).toEqual(
    new Set(["c slower"]),
  );
});

test("calls until detection on random mappings are those that theory gives", () => {
  const theory = { floyd: 2.47, brent: 1.58, gosper: 1.22, nivasch: 1.25, "nivasch-multi": 1.05 };
  const rows = measureDetection(Object.keys(theory), 1);
  expect(rows).toHaveLength(5);
  for (const { strategy, untilRepeat } of rows)
    expect(Math.abs(untilRepeat - theory[strategy]), strategy).toBeLessThan(0.04);
});
