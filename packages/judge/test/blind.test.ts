import { readdirSync, readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { oreRun, parseFloor } from "@orecart/core";
import { makeSuite, puzzleSuite } from "@orecart/judge/suite";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { cart, grade } from "./judging.ts";

const folder = new URL("fixtures/blind/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
const named = (kind) => readdirSync(folder).filter((name) => name.startsWith(kind));
const { suite } = await puzzleSuite(cart);
/** The long runs cost nearly all the time. A solution whose mistake shows without them gets only the longest. */
const short = makeSuite(
  cart,
  suite.cases.filter(({ id, group }) => group !== "long_runs" || id === "record-exit-28960"),
);
const NEEDS_LONG_RUNS = /wrong-(?:02|03|05|06|07|15|18|26|27|29)/;
// Enough for the longest floor, and quicker than the defaults to give up on a hang.
const limitsFor = (name) => ({
  suite: NEEDS_LONG_RUNS.test(name) ? suite : short,
  work: 3,
  memory: 16 * 2 ** 20,
});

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

test.each(named("right"))("%s is accepted", async (name) => {
  expect(await grade(read(name), limitsFor(name))).toMatchObject({
    verdict: "accepted",
    passed: short.cases.length,
  });
});

test.each(named("wrong"))("%s is caught, with a floor that shows it", async (name) => {
  const { verdict, failure, mistake } = await grade(read(name), limitsFor(name));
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
