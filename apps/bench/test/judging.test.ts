import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PLAIN } from "../src/judging/plain.ts";
import { inventSubmissions } from "../src/judging/submissions.ts";

test("the yardstick is the plain solution of the examples", () => {
  expect(PLAIN).toBe(readFileSync(new URL("../../../examples/variants/plain.ts", import.meta.url), "utf8"));
});

test("the class is distinct, and a third of it really differs from the plain solution", () => {
  const texts = inventSubmissions(200).map(({ text }) => text);
  expect(new Set(texts).size).toBe(200);
  expect(texts.filter((text) => text.replace(/seen\d+/g, "seen") !== PLAIN)).toHaveLength(67);
});
