/** Each variant in the catalogue as a wrong solver, with which the judge compares a learner's answers. */
import { parseFloor, simulate } from "@orecart/core";
import type { Mistake, Observation, Rows } from "@orecart/core/puzzle";
import { isLegal } from "../suite/legal.ts";
import { CATALOGUE } from "./catalogue.ts";
import { ENDLESS, type Flaws, flawedAnswer, flawedRun, startOf } from "./flawed-run.ts";

type Cap = NonNullable<Flaws["cap"]>;

/** Many variants differ only in their number, and so share a measure and all its runs. */
const capFits = new Map<Cap["measure"], Mistake["fits"]>();

export const mistakes: Mistake[] = CATALOGUE.flatMap(({ variants, ...named }) =>
  variants.map((flaws): Mistake => {
    const answerOn = oncePerFloor((rows) => flawedAnswer(rows, flaws));
    const { cap } = flaws;
    if (cap && !capFits.has(cap.measure)) capFits.set(cap.measure, fitsCapOn(cap));
    return {
      ...named,
      solve(rows) {
        const score = isLegal(rows) ? Number(flawedAnswer(rows, flaws)) : Number.NaN;
        return Number.isFinite(score) ? { score } : {};
      },
      matches({ rows, got: [got], fault }, source) {
        if (cap) return false;
        // A run that passed a limit is known to be endless only if nothing could have ended it later.
        return fault === "limit"
          ? answerOn(rows) === ENDLESS && !mayGiveUpLate(source)
          : answerOn(rows) === got;
      },
      fits: cap && capFits.get(cap.measure),
    };
  }),
);

/** Learners choose any number for a cap. Is there one that stops every failed run, and none that was passed? */
function fitsCapOn({ measure, needsOnlySteps }: Cap): Mistake["fits"] {
  // The cart leaves all of these floors, so the model needs no loop test.
  const peakOn = oncePerFloor((rows) =>
    needsOnlySteps
      ? measure({ ...startOf(rows), steps: stepsToLeave(rows) }, () => 0)
      : flawedRun(rows, { cap: { measure, most: Infinity }, key: () => undefined }).peak,
  );
  const saysLoop = ({ got: [got], fault }: Observation) => got === "-1" && fault !== "limit";
  return (observed) => {
    if (!observed.every((each) => each.isRight || saysLoop(each))) return false;
    // A wrong measure is ruled out soonest by the shortest runs that failed and the longest that passed.
    const left = observed
      .filter((each) => !each.isRight || !saysLoop(each))
      .sort((a, b) => stepsToLeave(a.rows) - stepsToLeave(b.rows));
    const [failed, passed] = [
      left.filter((each) => !each.isRight),
      left.filter((each) => each.isRight).reverse(),
    ];
    let [highestPassed, lowestFailed] = [-Infinity, Infinity];
    for (let at = 0; at < Math.max(failed.length, passed.length); at++) {
      if (failed[at]) lowestFailed = Math.min(lowestFailed, peakOn(failed[at].rows));
      if (passed[at]) highestPassed = Math.max(highestPassed, peakOn(passed[at].rows));
      if (highestPassed >= lowestFailed) return false;
    }
    return (rows) => stepsToLeave(rows) >= 0 && peakOn(rows) >= lowestFailed;
  };
}

/** It is -1 if the cart never leaves. */
const stepsToLeave = oncePerFloor((rows) => {
  const run = simulate(parseFloor(rows));
  return run.outcome === "exit" ? run.steps : -1;
});

/** Many in a class make one mistake, so each model is run once on each of the suite's floors. */
function oncePerFloor<T>(run: (rows: Rows) => T): (rows: Rows) => T {
  const results = new WeakMap<Rows, T>();
  return (rows) => {
    if (!results.has(rows)) results.set(rows, run(rows));
    return results.get(rows) as T;
  };
}

/**
 * A solution that gives up after ten million steps passes a limit on the same floors as one that never gives up.
 * Their answers cannot tell them apart, but the first has a large number or a clock in its text.
 */

/** A smaller cap, even multiplied by a small floor's area, is reached within the limits. */
const LARGE = 10_000;
const NUMBER = String.raw`(?:0x[\da-f_]+|\d[\d_']*(?:\.\d*)?(?:e\+?\d+)?)`;
const PRODUCT = new RegExp(String.raw`(?<![\w.])${NUMBER}n?(?:\s*(?:\*\*?|<<)\s*${NUMBER}n?)*`, "gi");
const CLOCK_OR_POWER =
  /\b(?:Date|hrtime|Instant|MAX_SAFE_INTEGER|INT_MAX|maxsize)\b|\b(?:now|time|perf_counter|monotonic|clock|pow)\s*\(/;

export function mayGiveUpLate(source: string): boolean {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^\s*# .*/gm, "");
  return (
    CLOCK_OR_POWER.test(code) ||
    (code.match(PRODUCT) ?? []).some((product) => valueOfProduct(product) >= LARGE)
  );
}

function valueOfProduct(text: string): number {
  const numberOf = (digits: string) => Number(digits.replace(/[_'n\s]/g, ""));
  const factors = text.replaceAll("<<", "*2**").split(/(?<!\*)\*(?!\*)/);
  return factors.reduce((product, factor) => {
    const [base, exponent = 1] = factor.split("**").map(numberOf);
    return product * base ** exponent;
  }, 1);
}
