/**
 * The movement rules, as tables.
 *
 * A floor is a flat array of squares inside a border of `Outside`, so a move is one addition and needs no
 * bounds check. A switch keeps its parity in its own square, where it acts like a mirror that flips.
 */

export enum Square {
  Outside,
  Rail,
  Ore,
  Slash,
  Backslash,
  Buffer,
  SwitchLeft,
  SwitchRight,
}

/** A floor as the flat, bordered array that every strategy runs on. */
export type Grid = {
  /** The array may be longer than the floor. Only its first `size` elements belong to the floor. */
  squares: Uint8Array;
  size: number;
  /** The distance in `squares` from a square to the one below it. */
  stride: number;
  height: number;
  width: number;
  /** The index of `S`. */
  start: number;
  switches: number;
};

/** XOR with this flips a switch. */
export const FLIP = 1;

/** Headings are indexes into this list, which runs clockwise. */
export const HEADINGS = ["north", "east", "south", "west"] as const;
export const EAST = 1;

// Mirrors and buffers swap headings in pairs, so each turn is an XOR. This packs the two-bit mask of each square.
enum Deflections {
  // biome-ignore lint/style/useLiteralEnumMembers: the build folds it to a constant
  Packed = (1 << (2 * Square.Slash)) | (3 << (2 * Square.Backslash)) | (2 << (2 * Square.Buffer)),
}

/** Gives the same as `turn` for any square but a switch, and needs no look-up in memory. */
export function deflect(square: Square, heading: number): number {
  return heading ^ ((Deflections.Packed >> (square << 1)) & 3);
}

const TURNS = Uint8Array.from({ length: 32 }, (_, index) => {
  const square = index >> 2;
  const heading = index & 3;
  if (square === Square.SwitchLeft) return (heading + 3) & 3;
  return square === Square.SwitchRight ? (heading + 1) & 3 : deflect(square, heading);
});

/** The heading after a step with `square` in front. The cart moves onto every square but a buffer. */
export function turn(square: Square, heading: number): number {
  return TURNS[(square << 2) | heading];
}

/** The change of index for one move, in a floor whose rows are `stride` apart. */
export function offset(heading: number, stride: number): number {
  // This uses masks instead of branches, since headings are too random for the processor to predict.
  const distance = ((stride - 1) & ((heading & 1) - 1)) + 1;
  const isBack = (((heading + 1) >> 1) & 1) - 1;
  return ((distance ^ isBack) - isBack) | 0;
}

/** A pose packs the cart's square and heading into one integer. */
export function poseOf(at: number, heading: number): number {
  return (at << 2) | heading;
}

/** `advance` returns this when the cart has left the floor. */
export const LEFT = -1;

/** Returns the pose one step later. It changes no square, so the caller must flip switches and take ore. */
export function advance(squares: Uint8Array, stride: number, pose: number): number {
  const at = pose >> 2;
  const ahead = at + offset(pose & 3, stride);
  const square = squares[ahead];
  if (square === Square.Outside) return LEFT;
  return poseOf(square === Square.Buffer ? at : ahead, turn(square, pose & 3));
}

/** Whether a step between two poses changed square. Only then does the square under the cart act. */
export function moved(from: number, to: number): boolean {
  return (from ^ to) > 3;
}
