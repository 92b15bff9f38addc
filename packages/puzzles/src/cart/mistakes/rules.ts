import { Square, turn } from "@orecart/core/internal";
import type { CatalogueEntry } from "./flawed-run.ts";
import { type CartState, type Spot, squareNumber } from "./flawed-run.ts";
import { COLLIDING } from "./square-names.ts";

const slash = (heading: number) => turn(Square.Slash, heading);
const backslash = (heading: number) => turn(Square.Backslash, heading);
const misread = (squares: string, as: string) => ({
  read: (square: string) => (squares.includes(square) ? as : square),
});
const within = ({ row, col }: Spot, height: number, width: number, top = 0, left = 0) =>
  row >= top && col >= left && row < height && col < width;

export const RULE_MISTAKES: CatalogueEntry[] = [
  {
    id: "start-heading",
    name: "the cart does not start facing east",
    advice: "East is towards the end of the row: the column grows and the row stays the same.",
    variants: [0, 2, 3].map((heading) => ({ start: (cart) => Object.assign(cart, { heading }) })),
  },
  {
    id: "start-square",
    name: "the cart does not start on S",
    advice: "S can be in any row and any column. Search for it, and keep the row and the column apart.",
    variants: [
      () => ({ row: 0, col: 0 }),
      ({ row, col }: CartState) => ({ row: col, col: row }),
      () => ({ col: 0 }),
    ].map((place) => ({ start: (cart) => Object.assign(cart, place(cart)) })),
  },
  {
    id: "start-blocks",
    name: "S is not treated as plain rail",
    advice: "After the start, the cart rolls over S as it does over a dot.",
    variants: [misread("S", "#")],
  },
  {
    id: "bounds-sides",
    name: "height and width are mixed up in the test for leaving",
    advice:
      "A floor need not be square. Compare the row with the number of rows, and the column with the length of a row.",
    variants: [
      { isInside: (spot) => within(spot, spot.height, spot.height) },
      { isInside: (spot) => within(spot, spot.width, spot.width) },
      { isInside: (spot) => within(spot, spot.width, spot.height) },
    ],
  },
  {
    id: "bounds-edge",
    name: "the cart leaves one square too early",
    advice:
      "The first and last rows and columns are part of the floor. Check each < and <= in the test for leaving.",
    variants: [
      { isInside: (spot) => within(spot, spot.height - 1, spot.width - 1) },
      { isInside: (spot) => within(spot, spot.height - 1, spot.width) },
      { isInside: (spot) => within(spot, spot.height, spot.width - 1) },
      { isInside: (spot) => within(spot, spot.height, spot.width, 1, 1) },
      { isInside: (spot) => within(spot, spot.height, spot.width, 1, 0) },
      { isInside: (spot) => within(spot, spot.height, spot.width, 0, 1) },
    ],
  },
  {
    id: "negative-index",
    name: "the cart wraps round the north or west edge",
    advice:
      "In Python an index of -1 is the last item, and raises no IndexError. Test for a row or a column below 0 yourself.",
    variants: [
      (spot: Spot) => within(spot, spot.height, spot.width, -spot.height, -spot.width),
      (spot: Spot) => within(spot, spot.height, spot.width, -spot.height, 0),
      (spot: Spot) => within(spot, spot.height, spot.width, 0, -spot.width),
    ].map((isInside) => ({
      isInside,
      countsFromEnd: true,
      key: ({ row, col, heading, parities }) => `${row} ${col} ${heading} ${parities}`,
    })),
  },
  {
    id: "rows-wrap",
    name: "the cart runs off the end of one row onto the next",
    advice: "With the floor in one flat list, the column still needs a test of its own for leaving.",
    variants: [{ wraps: true }],
  },
  {
    id: "mirrors-swapped",
    name: "the two mirrors are swapped",
    advice: "Row 0 is at the top, so north is row - 1. A cart going east turns north at / and south at \\.",
    variants: [{ mirror: (square, heading) => (square === "/" ? backslash(heading) : slash(heading)) }],
  },
  {
    id: "mirror-ignored",
    name: "one of the mirrors is not recognised",
    advice: 'Both / and \\ turn the cart. In source code a single backslash is written "\\\\".',
    variants: [misread("\\", "."), misread("/", "."), misread("\\", "/"), misread("/", "\\")],
  },
  {
    id: "mirror-rotates",
    name: "a mirror always turns the cart the same way",
    advice: "A mirror swaps headings: / turns an eastbound cart left, but a northbound one right.",
    variants: [{ mirror: (square, heading) => (heading + (square === "/" ? 3 : 1)) % 4 }],
  },
  {
    id: "mirror-table",
    name: "a mirror is wrong for one heading",
    advice:
      "At /, east and north swap, and so do west and south. At \\, east and south swap, and west and north.",
    variants: ["/", "\\"].flatMap((wrongSquare) =>
      [0, 1, 2, 3].map((wrongHeading) => ({
        mirror: (square, heading) =>
          (square === "/" ? slash(heading) : backslash(heading)) ^
          (square === wrongSquare && heading === wrongHeading ? 2 : 0),
      })),
    ),
  },
  {
    id: "buffer-ignored",
    name: "buffers do not stop the cart",
    advice: "With # in front, the cart stays where it is and faces the other way.",
    variants: [misread("#", ".")],
  },
  {
    id: "buffer-turns",
    name: "a buffer turns the cart aside instead of reversing it",
    advice: "With # in front, the cart stays where it is and faces the other way.",
    variants: [1, 3].map((quarter) => ({ bounce: (heading) => (heading + quarter) % 4 })),
  },
  {
    id: "bounce-acts-again",
    name: "the square under the cart acts again after a bounce",
    advice: "A mirror or a switch acts only when the cart moves onto it. At a buffer the cart does not move.",
    variants: [{ actAgain: "/\\T" }, { entersBuffers: true }, { actAgain: "T" }, { actAgain: "/\\" }],
  },
  {
    id: "ore-again",
    name: "ore is counted again on each visit",
    advice:
      "Taken ore becomes plain rail. Strings cannot be changed, so rows[r][c] = '.' does not remove it.",
    variants: [
      { oreName: (cart) => cart.steps },
      { oreName: (cart) => squareNumber(cart) * 4 + cart.heading },
    ],
  },
  {
    id: "ore-collides",
    name: "two different ore squares are taken for the same one",
    advice: "Give each square its own name, such as row * width + col, or both numbers with a comma between.",
    variants: [...COLLIDING, ({ row, col, width }: Spot) => (row * width + col) % 32].map((oreName) => ({
      oreName,
    })),
  },
];
