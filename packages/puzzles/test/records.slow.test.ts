import { expect, test } from "vitest";
import { huntRound } from "../src/cart/hunt/index.ts";
import { RECORDS } from "../src/cart/hunt/records.ts";

test.each(RECORDS)("seed $seed finds the $goal record of $length again", ({ goal, seed, rows, length }) => {
  expect(huntRound({ goal, seed, height: 12, width: 12 })).toEqual({ rows, length });
});
