import { expect, test } from "vitest";
import { cartClass, pythonClass, SCRIPT_SLIPS, scriptClass } from "../src/classes.ts";

test("no two solutions in a class are the same, and every slip changes the code", () => {
  const scripts = Object.keys(SCRIPT_SLIPS).map((puzzle) => scriptClass(30, puzzle));
  for (const submissions of [cartClass(30), pythonClass(30), ...scripts]) {
    expect(new Set(submissions.map(({ text }) => text)).size).toBe(30);
    expect(submissions.filter(({ verdict }) => verdict !== "accepted")).toHaveLength(15);
  }
});
