import { generateFloor, oreRun, parseFloor, simulate } from "@orecart/core";
import { seededRandom } from "@orecart/core/puzzle";
import { expect, test } from "vitest";
import { nameMistake as nameFromTrials } from "../../grading/src/trials/name-mistake.ts";
import { RECORDS } from "../src/cart/hunt/records.ts";
import { CATALOGUE } from "../src/cart/mistakes/catalogue.ts";
import { ENDLESS, flawedAnswer } from "../src/cart/mistakes/flawed-run.ts";
import { mistakes } from "../src/cart/mistakes/models.ts";
import stored from "../src/cart/suite/floors.json";
import { catches, findWitness } from "../src/cart/suite/witness.ts";

const floors = stored.floors.map((floor) => ({ ...floor, expected: oreRun(floor.rows) }));
const nameMistake = (observed) => {
  const trials = observed.map(({ rows, got, isRight }) => ({
    rows,
    got: [got],
    right: [isRight],
    fault: got === ENDLESS ? { kind: "time-limit" } : undefined,
  }));
  const failed = trials.find(({ right }) => !right[0]);
  return nameFromTrials(trials, failed, {
    puzzle: { answers: ["score"] },
    grading: {},
    mistakes,
    source: "",
  });
};
const runOf = (rows) => simulate(parseFloor(rows, { strict: true }));

test("every floor is legal, and every shape is there", () => {
  for (const { rows, expected } of floors) expect(runOf(rows).score).toBe(expected);
  expect(new Set(floors.map(({ rows }) => `${rows.length}x${rows[0].length}`)).size).toBe(144);
  expect(new Set(floors.map(({ id }) => id)).size).toBe(floors.length);
});

test("without flaws, the model of a learner's solution agrees with the engine", () => {
  const random = Array.from({ length: 500 }, (_, seed) => generateFloor({ seed, kind: "walled" }));
  for (const rows of [...floors.map((floor) => floor.rows), ...random]) {
    expect(flawedAnswer(rows, {})).toBe(String(oreRun(rows)));
  }
});

test.each(CATALOGUE)("the suite catches every variant of $id", ({ variants }) => {
  const missed = variants.flatMap((variant, index) =>
    floors.some(({ rows }) => catches(rows, variant)) ? [] : index,
  );
  expect(missed).toEqual([]);
});

test.each(CATALOGUE)("the suite tells $id from every other mistake", ({ id, variants: [variant] }) => {
  const observed = [];
  for (const { rows, expected } of floors) {
    const got = flawedAnswer(rows, variant);
    observed.push({ rows, got, isRight: got === String(expected) });
    if (got === ENDLESS) break;
  }
  expect(nameMistake(observed)?.id).toBe(id);
});

test.each([1000, 10_000, 20_000])("a cap of %i steps is told from a cap on visits", (most) => {
  const observed = floors.map(({ rows, expected }) => {
    const got = runOf(rows).steps > most ? -1 : expected;
    return { rows, got: String(got), isRight: got === expected };
  });
  expect(nameMistake(observed)?.id).toBe("step-cap");
});

test("the search finds a small floor for a mistake that random floors miss", () => {
  const [variant] = CATALOGUE.find(({ id }) => id === "key-shift-overflow").variants;
  const rows = findWitness(seededRandom(7), variant, []);
  expect(runOf(rows).outcome).toBe("exit");
  expect(flawedAnswer(rows, variant)).toBe("-1");
});

test.each(RECORDS)(
  "the $goal record of $length is real, and in the suite with ore on it",
  ({ goal, length, rows }) => {
    const run = runOf(floors.find(({ id }) => id === `record-${goal}-${length}`).rows);
    expect([run.outcome, run.steps ?? run.loopLength]).toEqual([goal, length]);
    expect(run.ore).toBeGreaterThan(0);
    expect(runOf(rows)).toMatchObject({ ...run, ore: 0, score: Math.min(run.score, 0) });
  },
);
