/** Models a learner's solution: the cart's rules, with a hook at each place where learners go wrong. */
import { EAST, Square, turn } from "@orecart/core/internal";
import type { NamedMistake } from "@orecart/core/puzzle";

/** A square's position together with the floor's size, which many wrong formulas for a square's number use. */
export type Spot = { row: number; col: number; height: number; width: number };

export type CartState = Spot & {
  heading: number;
  steps: number;
  bounces: number;
  ore: number;
  /** One bit for each switch, in reading order, which is set when its tally is odd. */
  parities: number;
  switches: Spot[];
  tallies: number[];
  /** The square that the cart last faced. */
  faced: string;
  isOnStart: boolean;
};

/** What a solution calls a square or a state. It takes two that have the same name to be the same. */
export type Name = string | number;

/** The ways in which a solution departs from the rules. Where a hook is left out, it follows them. */
export type Flaws = {
  start?: (cart: CartState) => void;
  isInside?: (spot: Spot) => boolean;
  wraps?: boolean;
  /** Whether a negative row or column counts from the far edge, as an index does in Python. */
  countsFromEnd?: boolean;
  /** Returns the kind of square that the solution takes this one for. */
  read?: (square: string) => string;
  mirror?: (square: string, heading: number) => number;
  bounce?: (heading: number) => number;
  entersBuffers?: boolean;
  /** The kinds of square that act a second time when the cart bounces while standing on them. */
  actAgain?: string;
  /** Whether a switch turns the cart left on its nth arrival. */
  turnsLeft?: (arrival: number, heading: number) => boolean;
  tallyName?: (spot: Spot, heading: number) => Name;
  oreName?: (cart: CartState) => Name;
  /** Returns the key under which the loop test remembers a state, or undefined if it skips this state. */
  key?: (cart: CartState) => Name | undefined;
  /**
   * The solution assumes a loop once `measure` exceeds `most`. `visit` counts a visit to a name and returns the
   * total. A measure that `needsOnlySteps` grows with the steps and depends on nothing else that changes.
   */
  cap?: {
    measure: (cart: CartState, visit: (name: Name) => number) => number;
    most: number;
    needsOnlySteps?: boolean;
  };
  answer?: (cart: CartState, hasLeft: boolean) => unknown;
};

/** Stands for the answer of a solution that never returns. */
export const ENDLESS = "endless";
/** A run is taken to be endless after this many steps, which is twice the number of states of a legal floor. */
const MOST_STEPS = 73_728;
const ROW_STEP = [-1, 0, 1, 0];
const COL_STEP = [0, 1, 0, -1];

export const squareNumber = ({ row, col }: Spot) => row * 16 + col;
export const poseNumber = (cart: CartState) => squareNumber(cart) * 4 + cart.heading;
export const stateNumber = (cart: CartState) => cart.parities * 1024 + poseNumber(cart);
const isOnFloor = ({ row, col, height, width }: Spot) => row >= 0 && col >= 0 && row < height && col < width;

/**
 * Returns what a solution with these flaws answers on a legal floor, written as the sandbox would show it, or
 * `ENDLESS`.
 */
export function flawedAnswer(rows: readonly string[], flaws: Flaws): string {
  const { cart, end } = flawedRun(rows, flaws);
  if (end === ENDLESS) return ENDLESS;
  const answer = flaws.answer ? flaws.answer(cart, end === "left") : end === "left" ? cart.ore : -1;
  return typeof answer === "string" ? JSON.stringify(answer) : String(answer);
}

export function flawedRun(rows: readonly string[], flaws: Flaws) {
  const {
    key = stateNumber,
    isInside = isOnFloor,
    tallyName = squareNumber,
    oreName = squareNumber,
    cap,
  } = flaws;
  const cart = startOf(rows);
  const start = squareNumber(cart);
  flaws.start?.(cart);
  const slots = new Map<Name, number>();
  const slotOf = (name: Name) => {
    const known = slots.get(name);
    if (known !== undefined) return known;
    const slot = slots.size;
    slots.set(name, slot);
    return slot;
  };
  for (const spot of cart.switches) slotOf(tallyName(spot, 0));
  const taken = new Set<Name>();
  const seen = new Set<Name>();
  const visits = new Map<Name, number>();
  const visit = (name: Name) => {
    const count = (visits.get(name) ?? 0) + 1;
    visits.set(name, count);
    return count;
  };
  const squareAt = ({ row, col }: Spot) => {
    const square = (flaws.countsFromEnd ? rows.at(row)?.at(col) : rows[row]?.[col]) ?? ".";
    return flaws.read?.(square) ?? square;
  };

  /** The square itself, which may have a negative name too. */
  const real = <T extends Spot>(spot: T): T =>
    flaws.countsFromEnd
      ? { ...spot, row: (spot.row + spot.height) % spot.height, col: (spot.col + spot.width) % spot.width }
      : spot;

  const act = (square: string) => {
    if (square === "*") {
      taken.add(oreName(real(cart)));
      cart.ore = taken.size;
    } else if (square === "T") {
      const slot = slotOf(tallyName(real(cart), cart.heading));
      const arrival = (cart.tallies[slot] ?? 0) + 1;
      cart.tallies[slot] = arrival;
      cart.parities ^= 1 << slot;
      const isLeft = flaws.turnsLeft?.(arrival, cart.heading) ?? arrival % 2 === 1;
      cart.heading = turn(isLeft ? Square.SwitchLeft : Square.SwitchRight, cart.heading);
    } else if (square === "/" || square === "\\") {
      const mirror = square === "/" ? Square.Slash : Square.Backslash;
      cart.heading = flaws.mirror?.(square, cart.heading) ?? turn(mirror, cart.heading);
    }
  };

  /** The highest that the cap's measure has been. */
  let peak = 0;
  const ended = (end: "left" | "stopped" | typeof ENDLESS) => ({ cart, end, peak });
  for (; cart.steps < MOST_STEPS; cart.steps++) {
    cart.isOnStart = squareNumber(cart) === start;
    if (cap) peak = Math.max(peak, cap.measure(cart, visit));
    if (cap && peak > cap.most) return ended("stopped");
    const name = key(cart);
    if (name !== undefined) {
      if (seen.has(name)) return ended("stopped");
      seen.add(name);
    }

    const { height, width, heading } = cart;
    const ahead = { row: cart.row + ROW_STEP[heading], col: cart.col + COL_STEP[heading], height, width };
    if (flaws.wraps && ahead.row === cart.row) {
      ahead.row += Math.floor(ahead.col / width);
      ahead.col = (ahead.col + width) % width;
    }
    if (!isInside(ahead)) return ended("left");
    cart.faced = squareAt(ahead);
    if (cart.faced !== "#" || flaws.entersBuffers) {
      cart.row = ahead.row;
      cart.col = ahead.col;
    }
    if (cart.faced === "#") {
      cart.bounces++;
      cart.heading = flaws.bounce?.(heading) ?? turn(Square.Buffer, heading);
      if (flaws.actAgain?.includes(squareAt(cart))) act(squareAt(cart));
    } else {
      act(cart.faced);
    }
  }
  return ended(ENDLESS);
}

export function startOf(rows: readonly string[]): CartState {
  const height = rows.length;
  const width = rows[0].length;
  const switches: Spot[] = [];
  for (const [row, text] of rows.entries()) {
    for (let col = text.indexOf("T"); col >= 0; col = text.indexOf("T", col + 1)) {
      switches.push({ row, col, height, width });
    }
  }
  const row = rows.findIndex((text) => text.includes("S"));
  const col = rows[row].indexOf("S");
  return {
    row,
    col,
    height,
    width,
    heading: EAST,
    steps: 0,
    bounces: 0,
    ore: 0,
    parities: 0,
    switches,
    tallies: [],
    faced: "S",
    isOnStart: true,
  };
}

export type Variant = Flaws & {
  /** It shows only where two switches get one name from this, which tells the suite's search where to put them. */
  twins?: (spot: Spot) => Name;
};

/** The ways of making one mistake. The suite must catch every one. */
export type CatalogueEntry = NamedMistake & { variants: Variant[] };
