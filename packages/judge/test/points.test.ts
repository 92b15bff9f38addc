import { groupColumns, groupResult, pointsOf } from "@orecart/judge/points";
import { expect, test } from "vitest";

const suiteOf = (weights, groups) => ({
  groups: Object.entries(weights).map(([name, weight]) => ({ name, weight })),
  answers: ["part1", "part2"],
  cases: groups.map((group) => ({ group })),
});
const figures = ({ points, groups }) => [points, ...groups.map((group) => group.points)];

test("a group gives each answer's share only if that answer is right throughout", () => {
  const suite = suiteOf({ small: 1, large: 3 }, ["small", "large", "small", "large"]);
  expect(figures(pointsOf(suite, ["1111", "1111"], 100))).toEqual([100, 25, 75]);
  expect(figures(pointsOf(suite, ["1111", "1110"], 100))).toEqual([62.5, 25, 37.5]);
  expect(groupResult(pointsOf(suite, ["1111", "1110"], 100).groups[1])).toBe(
    "1 of 2 cases passed, part1 right in all",
  );
  expect(figures(pointsOf(suite, undefined, 100))).toEqual([0, 0, 0]);
  expect(pointsOf(suite, ["101-"], 8).groups[1]).toMatchObject({ most: 6, passed: 0, skipped: 1, total: 2 });
});

test("cases in no group count one by one", () => {
  expect(figures(pointsOf(suiteOf({ cases: 1 }, ["cases", "cases", "cases"]), ["101"], 10))).toEqual([
    6.66, 6.66,
  ]);
});

test("rounded groups add up to the whole", () => {
  const suite = suiteOf({ a: 1, b: 1, c: 1 }, [..."abc"]);
  expect(figures(pointsOf(suite, ["111"], 10))).toEqual([10, 3.33, 3.34, 3.33]);
});

test("a group's column is plain text, and takes no other's name", () => {
  const suite = suiteOf({ Total: 1, "=big, slow": 1, "big slow": 1 }, []);
  expect(groupColumns(suite, ["total"])).toEqual(["Total_points", "big_slow", "big_slow_points"]);
});
