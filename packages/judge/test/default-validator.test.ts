import { findDifference, parseValidatorFlags } from "@orecart/judge/problem";
import { expect, test } from "vitest";

test.each([
  ["", "YES  1\r\n\n", "yes 1", true],
  ["", "1.0", "1", false],
  ["", "1 2", "1", false],
  ["", "", "1", false],
  ["", "\n", "", true],
  ["", "É", "é", false],
  ["", "a\u00a0b", "a b", false],
  ["case_sensitive", "YES", "yes", false],
  ["space_change_sensitive", "a  b\n", "a b\n", false],
  ["space_change_sensitive", "a b", "a b\n", false],
  ["space_change_sensitive", "A b\n", "a b\n", true],
  ["float_tolerance 1e-3", "1.0005 2e3", "1 2001", true],
  ["float_absolute_tolerance 1e-3", "2000", "2001", false],
  ["float_relative_tolerance 1e-3", "0.0001", "0", false],
  ["float_tolerance 1e-3", "nan", "1", false],
  ["float_tolerance 1e-3", "0x1", "1", false],
  ["float_tolerance 1e-3", "Impossible", "impossible", true],
])("with the flags %j, the output %j for the answer %j is right: %s", (flags, output, answer, isRight) => {
  const parsed = parseValidatorFlags(flags.split(" ").filter(Boolean));
  expect(findDifference(Buffer.from(output), Buffer.from(answer), parsed) === undefined).toBe(isRight);
});

test("a difference names its line, and an unknown flag is refused", () => {
  expect(findDifference(Buffer.from("1\n\n3\n"), Buffer.from("1 2"), parseValidatorFlags([]))).toBe(
    "line 3: expected 2 but got 3",
  );
  expect(() => parseValidatorFlags(["any_order"])).toThrow("has no flag any_order");
  expect(() => parseValidatorFlags(["float_tolerance"])).toThrow("is not followed by a number");
});
