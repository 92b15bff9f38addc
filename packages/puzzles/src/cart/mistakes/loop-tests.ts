import { EAST } from "@orecart/core/internal";
import type { CatalogueEntry } from "./flawed-run.ts";
import { type CartState, type Flaws, poseNumber, squareNumber, stateNumber } from "./flawed-run.ts";

const REMEMBER =
  "Remember every state (square, heading and each switch's parity) and return -1 when one repeats.";

const onlyWhen = (test: (cart: CartState) => boolean): Flaws => ({
  key: (cart) => (test(cart) ? stateNumber(cart) : undefined),
});
const caps = (measure: NonNullable<Flaws["cap"]>["measure"], ...limits: number[]): Flaws[] =>
  limits.map((most) => ({ cap: { measure, most } }));

const stepCaps: typeof caps = (measure, ...limits) =>
  limits.map((most) => ({ cap: { measure, most, needsOnlySteps: true } }));

export const LOOP_MISTAKES: CatalogueEntry[] = [
  {
    id: "no-loop-test",
    name: "a loop is never noticed",
    advice: `${REMEMBER} Keep each state as text or a number, since two lists or objects that hold the same may not count as equal.`,
    variants: [onlyWhen(() => false)],
  },
  {
    id: "loop-needs-start",
    name: "a loop is noticed only if it passes through the start",
    advice: `A bounce can lead into a loop that never comes back to S. ${REMEMBER}`,
    variants: [onlyWhen((cart) => cart.isOnStart)],
  },
  {
    id: "loop-test-skipped",
    name: "the loop test is skipped on some steps",
    advice: `A loop may have no switch, no buffer, or no move at all. ${REMEMBER}`,
    variants: [
      onlyWhen((cart) => cart.faced !== "#"),
      onlyWhen((cart) => cart.faced === "#"),
      onlyWhen((cart) => cart.faced === "#" || cart.faced === "T"),
    ],
  },
  {
    id: "loop-test-too-small",
    name: "some states are never recorded, so some loops are missed",
    advice: `Your table may be too small for some floors, and a loop can begin after thousands of steps. ${REMEMBER}`,
    variants: [
      onlyWhen(({ row, width }) => row < width),
      onlyWhen(({ col, height }) => col < height),
      onlyWhen(({ row, col }) => row < 10 && col < 10),
      onlyWhen((cart) => cart.parities < 32),
      onlyWhen((cart) => cart.steps < 1000),
      onlyWhen((cart) => cart.steps < 10_000),
    ],
  },
  {
    id: "key-whole-tallies",
    name: "the loop test uses whole tallies, which never repeat",
    advice: "A tally keeps growing round a loop. Only whether it is odd or even belongs in the state.",
    variants: [{ key: (cart) => `${poseNumber(cart)},${cart.tallies}` }],
  },
  {
    id: "start-is-loop",
    name: "coming back to S is taken for a loop",
    advice: `The cart can cross S, even facing east, and still leave, since the switches may have changed. ${REMEMBER}`,
    variants: [
      (cart: CartState) => cart.isOnStart,
      (cart: CartState) => cart.isOnStart && cart.heading === EAST,
    ].map((isBack) => ({ key: (cart) => (isBack(cart) ? "start" : stateNumber(cart)) })),
  },
  {
    id: "step-cap",
    name: "it gives up after too few steps",
    advice:
      "A cart can leave after more than 28,000 steps. It is surely in a loop only after one step for each state: height × width × 4 × 64.",
    variants: [
      ...stepCaps((cart) => cart.steps, 1000, 100, 5000, 10_000, 20_000, 25_000, 28_000),
      ...caps((cart) => cart.steps - cart.bounces, 10_000, 20_000),
      ...caps((cart) => cart.tallies.reduce((sum, tally) => sum + tally, 0), 384, 1000),
      ...[0, 1].flatMap((ahead) =>
        stepCaps(({ steps, height, width }) => (steps + ahead) / (height * width), 4, 1, 16, 64, 100, 128),
      ),
      ...stepCaps(
        ({ steps, height, width, switches }) => steps / (height * width * (switches.length + 1)),
        4,
        16,
      ),
      ...stepCaps(
        ({ steps, height, width, switches }) => steps / (height * width * 2 ** switches.length),
        1,
        2,
      ),
      ...stepCaps(({ steps, height }) => steps / height ** 2, 16, 64),
      ...stepCaps(({ steps, width }) => steps / width ** 2, 16, 64),
    ],
  },
  {
    id: "visit-cap",
    name: "many visits to one square are taken for a loop",
    advice: `A cart can pass one square 64 times in each heading and still leave. ${REMEMBER}`,
    variants: [
      ...caps((cart, visit) => visit(squareNumber(cart)), 10, 4, 50, 100, 128, 200),
      ...caps((cart, visit) => visit(poseNumber(cart)), 2, 4, 16, 32, 50, 63),
      ...caps((cart, visit) => (cart.faced === "T" ? visit(squareNumber(cart)) : 0), 8, 100, 200),
    ],
  },
  {
    id: "bounce-cap",
    name: "many bounces are taken for a loop",
    advice: `A cart can bounce thousands of times and still leave. ${REMEMBER}`,
    variants: caps((cart) => cart.bounces, 1, 4, 100, 1000),
  },
];
