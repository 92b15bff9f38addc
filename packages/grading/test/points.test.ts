import { groupColumns, groupResult, pointsOf } from "@orecart/grading";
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
    6.67, 6.67,
  ]);
});

test("rounded groups add up to the whole", () => {
  const suite = suiteOf({ a: 1, b: 1, c: 1 }, [..."abc"]);
  expect(figures(pointsOf(suite, ["111"], 10))).toEqual([10, 3.33, 3.34, 3.33]);
});

test("half of the weight is half of the points, however the groups divide", () => {
  const thirds = suiteOf({ a: 1, b: 1, c: 1 }, [..."abc"]);
  expect(pointsOf(thirds, ["111", "000"], 20).points).toBe(10);
  const sixths = suiteOf(Object.fromEntries([..."abcdef"].map((name) => [name, 1])), [..."abcdef"]);
  for (const marks of ["111000", "101010", "010101", "100110"]) {
    const { points, groups } = pointsOf(sixths, [marks], 20);
    expect(points).toBe(10);
    expect(groups.map((group) => group.points)).toEqual(
      groups.map(({ most }, at) => most * Number(marks[at])),
    );
  }
});

test("rounding never gives full points to a solution that failed a case", () => {
  const suite = suiteOf({ cases: 1 }, Array(1000).fill("cases"));
  expect(pointsOf(suite, [`0${"1".repeat(999)}`], 1).points).toBe(0.99);
});

test("a group's column is plain text, and takes no other's name", () => {
  const suite = suiteOf({ Total: 1, "=big, slow": 1, "big slow": 1 }, []);
  expect(groupColumns(suite, ["total"])).toEqual(["Total_points", "big_slow", "big_slow_points"]);
});
