import type { CatalogueEntry } from "./flawed-run.ts";

export const ANSWER_MISTAKES: CatalogueEntry[] = [
  {
    id: "loop-returns-ore",
    name: "a loop returns the ore instead of -1",
    advice: "A cart that never leaves scores -1, whatever it picked up.",
    variants: [
      { answer: (cart) => cart.ore },
      { answer: (cart, hasLeft) => (hasLeft || cart.ore > 0 ? cart.ore : -1) },
    ],
  },
  {
    id: "loop-returns-other",
    name: "a loop returns something other than -1",
    advice: "Return the number -1 for a cart that never leaves.",
    variants: [0, undefined, null, false, Infinity, "-1"].map((other) => ({
      answer: (cart, hasLeft) => (hasLeft ? cart.ore : other),
    })),
  },
  {
    id: "zero-is-loop",
    name: "leaving with no ore returns -1",
    advice: "A cart that leaves with nothing scores 0. Beware of ||, which takes 0 for false.",
    variants: [{ answer: (cart, hasLeft) => (hasLeft && cart.ore) || -1 }],
  },
  {
    id: "returns-text",
    name: "the answer is text instead of a number",
    advice: 'Return the number itself: 2, not "2".',
    variants: [
      { answer: (cart, hasLeft) => String(hasLeft ? cart.ore : -1) },
      { answer: (cart, hasLeft) => (hasLeft ? String(cart.ore) : -1) },
    ],
  },
  {
    id: "returns-nothing",
    name: "nothing is returned",
    advice: "oreRun must return its answer. Printing it with console.log does not count.",
    variants: [{ answer: () => undefined }, { answer: (_, hasLeft) => (hasLeft ? undefined : -1) }],
  },
  {
    id: "returns-steps",
    name: "the steps are returned instead of the ore",
    advice: "The answer is the number of * squares that the cart passed over.",
    variants: [0, 1].map((extra) => ({ answer: (cart, hasLeft) => (hasLeft ? cart.steps + extra : -1) })),
  },
];
