import { expect, test } from "vitest";
import { checkDefinition } from "../src/definition/check.ts";
import { BUILT_IN } from "../src/index.ts";

const LEAST = { name: "mine", answers: ["size"], solve: () => ({ size: 1 }) };

test.each(BUILT_IN)("$name is a definition that a user could have written", (puzzle) => {
  expect(checkDefinition(puzzle)).toBe(puzzle);
});

test.each([
  [{ name: undefined }, "name is missing"],
  [{ answers: "size" }, 'answers is "size"; expected an array'],
  [{ answers: [] }, "answers is empty"],
  [{ answers: ["size", "a,b"] }, 'answers[1] is "a,b"'],
  [{ answers: ["status"] }, 'answers[0] is "status"'],
  [{ columns: ["size"] }, "hold size twice"],
  [{ solve: 3 }, "solve is 3; expected a function"],
  [{ sqares: "#." }, "found the field sqares"],
  [{ squares: ["#"] }, "squares is an array"],
  [{ options: { reach: {} } }, "options.reach.description is missing"],
  [{ cases: [{ id: "a", rows: "#" }] }, 'cases[0].rows is "#"'],
  [{ mistakes: [{ id: "a", name: "b", advice: "c" }] }, "mistakes[0].solve is missing"],
])("a definition with %j is refused by its field", (change, message) => {
  expect(() => checkDefinition({ ...LEAST, ...change })).toThrow(message);
});
