/** Mistakes in the loop test's key. Each gives two states the same key, so a cart that would leave seems to loop. */

import type { CatalogueEntry, Variant } from "./flawed-run.ts";
import { type CartState, type Name, poseNumber, squareNumber } from "./flawed-run.ts";
import { BLENDED, JOINED, SMALL_BASE, type SquareName, WRONG_SIDE } from "./square-names.ts";
import { SHIFTED } from "./tallies.ts";

const STATE =
  "A loop is proved only when the square, the heading and every switch's parity all repeat together.";

const keyed = (key: (cart: CartState) => Name): Variant => ({ key });
const withSquare = (name: SquareName) => keyed((cart) => `${name(cart)},${cart.heading},${cart.parities}`);
const withHeading = (name: (heading: number) => Name) =>
  keyed((cart) => `${squareNumber(cart)},${name(cart.heading)},${cart.parities}`);
const withSwitches = (name: (cart: CartState) => Name) =>
  keyed((cart) => `${poseNumber(cart)},${name(cart)}`);
const oddSwitches = ({ switches, parities }: CartState) =>
  switches.filter((_, index) => (parities >> index) & 1);
const index = ({ row, col, width }: Pick<CartState, "row" | "col" | "width">) => row * width + col;

export const KEY_MISTAKES: CatalogueEntry[] = [
  {
    id: "key-square-only",
    name: "coming back to a square is taken for a loop",
    advice: STATE,
    variants: [keyed(squareNumber), { key: (cart) => (cart.faced === "#" ? undefined : squareNumber(cart)) }],
  },
  {
    id: "key-no-heading",
    name: "the loop test leaves out the heading",
    advice: STATE,
    variants: [withHeading(() => 0)],
  },
  {
    id: "key-part-heading",
    name: "the loop test confuses two headings",
    advice: `${STATE} The sum of the two steps, or one of them alone, does not tell all four headings apart.`,
    variants: ["0101", "0110", "0121", "1012", "0011"].map((names) =>
      withHeading((heading) => names[heading]),
    ),
  },
  {
    id: "key-no-switches",
    name: "the loop test leaves out the switches",
    advice: `${STATE} Check that the key changes when a tally does: a collection may turn into the same text whatever it holds.`,
    variants: [withSwitches(() => 0), withSwitches((cart) => `ore ${cart.ore}`)],
  },
  {
    id: "key-some-switches",
    name: "the loop test leaves out some of the switches",
    advice: `${STATE} There can be six.`,
    variants: [31, 62, 61, 59, 55, 47, 15, 7, 3, 1].map((kept) =>
      withSwitches((cart) => cart.parities & kept),
    ),
  },
  {
    id: "key-counts-switches",
    name: "the loop test counts the flipped switches without saying which",
    advice: STATE,
    variants: [
      withSwitches((cart) => oddSwitches(cart).length),
      withSwitches((cart) => oddSwitches(cart).length % 2),
      withSwitches((cart) => oddSwitches(cart).reduce((sum, spot) => sum + index(spot), 0)),
      withSwitches((cart) => oddSwitches(cart).reduce((sum, spot) => sum ^ index(spot), 0)),
    ],
  },
  {
    id: "key-shift-overflow",
    name: "two switches share one bit of the loop test's key",
    advice:
      "A shift wraps round at 32 bits, and a floor has up to 144 squares. Number the switches from 0 to 5.",
    variants: SHIFTED.flatMap((twins) =>
      [(a: number, b: number) => a ^ b, (a: number, b: number) => a | b].map((combine) => ({
        ...withSwitches((cart) =>
          oddSwitches(cart).reduce((bits, spot) => combine(bits, 1 << Number(twins(spot))), 0),
        ),
        twins,
      })),
    ),
  },
  {
    id: "key-joined",
    name: "numbers in the loop test's key are joined without a separator",
    advice: "Row 1, column 11 and row 11, column 1 both come out as 111. Put a comma between the numbers.",
    variants: [
      ...JOINED.map(withSquare),
      keyed(({ row, col, heading, parities }) => `${row}${col}${heading}${parities}`),
      keyed(({ row, col, heading, parities }) => `${row}${heading}${col},${parities}`),
      keyed(({ row, col, heading, parities }) => `${row},${heading},${col}${parities}`),
      keyed(({ row, col, heading, parities }) => `${row},${col}${heading}${parities}`),
      keyed((cart) => `${index(cart)}${cart.heading}${cart.parities}`),
    ],
  },
  {
    id: "key-small-base",
    name: "the loop test's key packs its numbers too tightly",
    advice: "Leave room for 12 rows, 12 columns, 4 headings and 64 settings of the switches.",
    variants: [
      ...SMALL_BASE.map(withSquare),
      keyed((cart) => `${index(cart) * 3 + cart.heading},${cart.parities}`),
      ...[32, 63, 6].map((base) => keyed((cart) => (index(cart) * 4 + cart.heading) * base + cart.parities)),
      ...[144, 256, 512].map((base) =>
        keyed((cart) => cart.parities * base + index(cart) * 4 + cart.heading),
      ),
      ...[100, 128].map((base) => keyed((cart) => (cart.parities * 4 + cart.heading) * base + index(cart))),
    ],
  },
  {
    id: "key-wrong-side",
    name: "the loop test's key uses the height where it needs the width",
    advice:
      "A square's number is row * width + col. With the height instead, squares collide unless the floor is square.",
    variants: WRONG_SIDE.map(withSquare),
  },
  {
    id: "key-blends-square",
    name: "the loop test takes two different squares for the same one",
    advice:
      "Keep the row and the column apart in the key. Adding them, or leaving one out, makes squares collide.",
    variants: BLENDED.map(withSquare),
  },
];
