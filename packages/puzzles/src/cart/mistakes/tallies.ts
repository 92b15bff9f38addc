import type { CatalogueEntry } from "./flawed-run.ts";
import { type Spot, squareNumber } from "./flawed-run.ts";
import { COLLIDING, type SquareName } from "./square-names.ts";

const ORDER = "A switch turns the cart left on its 1st, 3rd, 5th… arrival there, and right on the others.";

/** The bit that a square gets from `1 << index`. JavaScript shifts modulo 32, so squares 32 apart share a bit. */
export const SHIFTED: SquareName[] = [
  ({ row, col, width }: Spot) => (row * width + col) % 32,
  ({ row, col }: Spot) => (row * 12 + col) % 32,
];

export const TALLY_MISTAKES: CatalogueEntry[] = [
  {
    id: "shared-tally",
    name: "all switches share one tally",
    advice: "Each switch counts its own arrivals. Keep a tally for each switch's square.",
    variants: [{ tallyName: () => 0 }],
  },
  {
    id: "right-first",
    name: "switches turn right first",
    advice: `${ORDER} Left is the cart's own left: from east, that is north.`,
    variants: [{ turnsLeft: (arrival) => arrival % 2 === 0 }],
  },
  {
    id: "switch-stuck",
    name: "switches always turn the same way",
    advice: `${ORDER} Check that the tally is stored after it changes.`,
    variants: [{ turnsLeft: () => true }, { turnsLeft: () => false }],
  },
  {
    id: "switch-flips-once",
    name: "a switch never turns left again after its first arrival",
    advice: ORDER,
    variants: [{ turnsLeft: (arrival) => arrival === 1 }],
  },
  {
    id: "switch-ignored",
    name: "switches do not turn the cart",
    advice: ORDER,
    variants: [{ read: (square) => (square === "T" ? "." : square) }],
  },
  {
    id: "switch-as-mirror",
    name: "left and right are swapped for some headings",
    advice:
      "Left takes east to north, north to west, west to south and south to east. A mirror's formula will not do.",
    variants: [0, 1].map((axis) => ({
      turnsLeft: (arrival, heading) => (arrival % 2 === 1) === (heading % 2 === axis),
    })),
  },
  {
    id: "tally-by-heading",
    name: "a switch keeps a separate tally for each heading",
    advice: "A switch counts every arrival, from whichever side.",
    variants: [{ tallyName: (spot, heading) => squareNumber(spot) * 4 + heading }],
  },
  {
    id: "tallies-collide",
    name: "two different switches share a tally",
    advice:
      "Give each switch its own name, such as row * width + col. Digits joined without a comma collide, and so do shifts past 31 bits.",
    variants: [...COLLIDING, ...SHIFTED].map((name) => ({ tallyName: name, twins: name })),
  },
];
