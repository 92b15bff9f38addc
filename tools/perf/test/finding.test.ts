import { expect, test } from "vitest";
import { judgeMemory, judgeRatio } from "../src/finding.ts";

test("a figure is held to its target the right way up", () => {
  const times = { ours: [1, 1], other: [4, 4] };
  const targets = [{ timeAtMost: 0.3 }, { timeAtMost: 0.2 }, { speedAtLeast: 3 }, { speedAtLeast: 5 }];
  expect(targets.map((target) => judgeRatio("", times, target).met)).toEqual([true, false, true, false]);
  expect([judgeMemory("", 199e6).met, judgeMemory("", 200e6).met]).toEqual([true, false]);
});
