import { isSameAnswer } from "@orecart/grading";
import { expect, test } from "vitest";

test.each([
  ["42.0", 42, true],
  ["+4.2e1", 42, true],
  ["-0", 0, true],
  ["42.0000000001", 42, false],
  ["9007199254740993", "9007199254740992", false],
  ["9007199254740993.00", "9007199254740993", true],
  ["73.500000000", 73.5, true],
  ["58.333333333", 175 / 3, true],
  ["58.333333", 175 / 3, false],
  ["0", 1e-12, true],
  ["1000000000000.6", 1000000000000.5, true],
  ["0101", "101", false],
  ["7", "007", false],
  ["NOT IMPOSSIBLE", "IMPOSSIBLE", false],
  ["impossible", "IMPOSSIBLE", false],
  [" 1 2\r\n3.50\n", "1\n2\n3.5", true],
  ["", 0, false],
])("%j for %j is %s", (given, expected, isRight) => {
  expect(isSameAnswer(given, expected)).toBe(isRight);
});

test.each([
  ["a b,", ["a", "b,"], true],
  ["[ 'a', 'b' ]", ["a", "b"], true],
  ["{b=2, a=[1]}", { a: [1], b: 2 }, true],
  ["1 2\n3", [[1, 2], [3]], true],
  ["1\n2 3", [[1, 2], [3]], false],
  ["[1, 2", [1, 2], false],
  ['["1"]', [1], false],
  ["", [], true],
  ["None", null, true],
])("the printed text %j against %j is %s", (text, expected, isSame) => {
  expect(isSameAnswer(text, expected)).toBe(isSame);
});
