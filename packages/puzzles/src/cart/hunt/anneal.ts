/**
 * Simulated annealing for long runs on legal floors.
 *
 * Lengths span four orders of magnitude, so a change is weighed by the logarithm of the length: halving a run is
 * equally bad at 40 steps and at 20,000. The switch graph measures a floor in a few microseconds however long its
 * run is, which is what lets a search try millions.
 */
import { EAST, type Grid, LEGAL_SWITCHES, poseOf, readGrid, runAuto, Square } from "@orecart/core/internal";
import { type Random, randomBelow, seededRandom } from "@orecart/core/puzzle";

export const GOALS = ["exit", "loop"] as const;
export type Goal = (typeof GOALS)[number];

/** A floor that a search found. `length` is the number of steps before the cart leaves, or the length of its loop. */
export type Find = { rows: string[]; length: number };

export type AnnealOptions = {
  goal: Goal;
  seed: number;
  /** How many changes to try. */
  tries: number;
  /** The first temperature. At temperature t, a change that lowers ln(length) by t is accepted once in e times. */
  hot: number;
  /** The last temperature. */
  cold: number;
  /** The floor to start from, which must be legal and have no ore. */
  from: readonly string[];
  /** What to maximise instead of the length. It is called only for runs that meet the goal, and is never negative. */
  score?: (grid: Grid, length: number, loopStart: number) => number;
  /** This is called now and then, and the search ends early if it returns true. */
  isOver?: () => boolean;
};

const TRIES_BETWEEN_CHECKS = 4096;

/** The squares that a change picks from, apart from switches. One that is listed twice is twice as likely. */
const PIECES = [
  Square.Rail,
  Square.Slash,
  Square.Backslash,
  Square.Rail,
  Square.Slash,
  Square.Backslash,
  Square.Buffer,
];
const CHARACTERS: Record<number, string> = {
  [Square.Rail]: ".",
  [Square.Slash]: "/",
  [Square.Backslash]: "\\",
  [Square.Buffer]: "#",
  [Square.SwitchLeft]: "T",
};

export function emptyFloor(height: number, width: number): string[] {
  return Array.from({ length: height }, (_, row) => (row === 0 ? "S" : ".").padEnd(width, "."));
}

/** Anneals once, from hot to cold, and returns the best floor seen. The same options always give the same floor. */
export function anneal({ goal, seed, tries, hot, cold, from, score, isOver }: AnnealOptions): Find {
  const random = seededRandom(seed);
  const current = readGrid(from, (size) => new Uint8Array(size));
  const trial = copyOf(current);
  const running = copyOf(current);
  const best = copyOf(current);
  const measure = (grid: Grid) => {
    assign(running, grid);
    const run = runAuto(running, poseOf(running.start, EAST), Infinity);
    if (run.outcome !== goal) return 0;
    const length = run.outcome === "exit" ? run.steps : run.loopLength;
    return score ? score(grid, length, run.outcome === "loop" ? run.loopStart : 0) : length;
  };

  let length = measure(current);
  let bestLength = length;
  const cooling = (cold / hot) ** (1 / tries);
  for (let tried = 0, temperature = hot; tried < tries; tried++, temperature *= cooling) {
    if (tried % TRIES_BETWEEN_CHECKS === TRIES_BETWEEN_CHECKS - 1 && isOver?.()) break;
    assign(trial, current);
    if (!mutate(trial, random)) continue;
    const next = measure(trial);
    if (next < length && Math.log(next / length) < temperature * Math.log(random())) continue;
    assign(current, trial);
    length = next;
    if (length > bestLength) {
      bestLength = length;
      assign(best, current);
    }
  }
  return { rows: rowsOf(best), length: bestLength };
}

/** Changes up to three squares that lie close together, since one alone seldom reroutes a track without cutting it. */
function mutate(grid: Grid, random: Random): boolean {
  const { squares, stride, height, width } = grid;
  const anywhere = () => (randomBelow(random, height) + 1) * stride + randomBelow(random, width);
  let at = anywhere();
  const kind = random();
  if (kind < 0.05) {
    if (squares[at] !== Square.Rail) return false;
    grid.start = at;
    return true;
  }
  let changed = false;
  for (let changes = kind < 0.4 ? 1 : kind < 0.8 ? 2 : 3; changes > 0; changes--) {
    const near = at + (randomBelow(random, 3) - 1) * stride + randomBelow(random, 3) - 1;
    const other = squares[near] > Square.Outside ? near : anywhere();
    const old = squares[at];
    if (at !== grid.start) {
      if (random() < 0.2) {
        if (other !== grid.start) {
          squares[at] = squares[other];
          squares[other] = old;
        }
      } else {
        const isSwitch = grid.switches < LEGAL_SWITCHES && random() < 0.3;
        squares[at] = isSwitch ? Square.SwitchLeft : PIECES[randomBelow(random, PIECES.length)];
        grid.switches += Number(isSwitch) - Number(old === Square.SwitchLeft);
      }
      changed ||= squares[at] !== old;
    }
    at = other;
  }
  return changed;
}

function copyOf(grid: Grid): Grid {
  return { ...grid, squares: grid.squares.slice() };
}

function assign(target: Grid, source: Grid): void {
  target.squares.set(source.squares);
  target.start = source.start;
  target.switches = source.switches;
}

function rowsOf({ squares, stride, height, width, start }: Grid): string[] {
  return Array.from({ length: height }, (_, row) => {
    const first = (row + 1) * stride;
    return Array.from({ length: width }, (_, col) =>
      first + col === start ? "S" : CHARACTERS[squares[first + col]],
    ).join("");
  });
}
