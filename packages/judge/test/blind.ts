// Tests of the suite against solutions that it was not built from.
import { readdirSync, readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { oreRun, parseFloor } from "@orecart/core";
import { puzzleSuite } from "@orecart/judge";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { cart, grade } from "./judging.ts";

const folder = new URL("fixtures/blind/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
export const ALL_BLIND = readdirSync(folder);
const { suite } = await puzzleSuite(cart);
// Enough for the longest floor, and quicker than the defaults to give up on a hang.
const LIMITS = { suite, work: 3, memory: 16 * 2 ** 20 };

/** The only name that each may be given. The slips in 22 and 32 give the very answers of another mistake. */
const NAMES = {
  "wrong-01.ts": "key-joined",
  "wrong-02.ts": "step-cap",
  "wrong-03.ts": "key-some-switches",
  "wrong-05.ts": "loop-test-too-small",
  "wrong-06.ts": "step-cap",
  "wrong-07.ts": "step-cap",
  "wrong-09.ts": "key-counts-switches",
  "wrong-11.ts": "tallies-collide",
  "wrong-13.ts": "ore-collides",
  "wrong-15.ts": "visit-cap",
  "wrong-18.ts": "step-cap",
  "wrong-20.ts": "tallies-collide",
  "wrong-22.ts": "key-no-switches",
  "wrong-23.ts": "tally-by-heading",
  "wrong-25.ts": "bounce-acts-again",
  "wrong-27.ts": "loop-test-too-small",
  "wrong-32.ts": "no-loop-test",
};

export function testBlind(names) {
  const named = (kind) => names.filter((name) => name.startsWith(kind));

  test.each(named("right"))("%s is accepted", async (name) => {
    expect(await grade(read(name), LIMITS)).toMatchObject({
      verdict: "accepted",
      passed: suite.cases.length,
    });
  });

  test.each(named("wrong"))("%s is caught, with a floor that shows it", async (name) => {
    const { verdict, failure, mistake } = await grade(read(name), LIMITS);
    expect(verdict).toMatch(/wrong-answer|limit|runtime-error/);
    parseFloor(failure.rows, { strict: true });
    expect(failure.expected).toBe(oreRun(failure.rows));
    expect(mistake?.id).toBe(NAMES[name]);
    if (verdict !== "wrong-answer") return;
    // These fixtures are ours, so V8 can confirm the counterexample.
    const { code } = transformSync(read(name), { loader: "ts" });
    const answer = runInThisContext(`(() => {${code}\nreturn oreRun })()`)([...failure.rows]);
    expect([String(answer), answer === failure.expected]).toEqual([failure.got, false]);
  });
}

export const SAMPLE = [
  "right-01.ts",
  "right-02.ts",
  "wrong-01.ts",
  "wrong-02.ts",
  "wrong-13.ts",
  "wrong-15.ts",
  "wrong-25.ts",
];
