import type { Grading, Puzzle, Rows } from "@orecart/core/puzzle";
import { bands, shrinkBy } from "@orecart/puzzles/shrinking";
import { drawing } from "./draw.ts";
import { type Question, sizeOf, tryQuestion } from "./question.ts";

/** A puzzle that is not a grid is shrunk by generating inputs of these sizes. */
const DRAWN_SIDES = [1, 2, 3, 4, 6, 8];
/** How many inputs are generated at each size. */
const DRAWS_A_SIZE = 30;

/** An input is shrunk on a model for at most this many edits. */
const MOST_EDITS = 2000;

/** Returns the smallest question found on which `fails` holds, as it does on `from`. */
export function shrunkOnModel(
  puzzle: Puzzle,
  grading: Grading,
  from: Question,
  fails: (question: Question) => boolean,
): Question {
  let smallest = from;
  const search = smallerQuestions(puzzle, grading, from.rows);
  for (let next = search.next(), edits = 0; !next.done && edits < MOST_EDITS; edits++) {
    const stillFails = fails(next.value);
    if (stillFails) smallest = next.value;
    next = search.next(stillFails);
  }
  return smallest;
}

/** Yields ever smaller fair questions, and is told whether each still fails. The last that failed is the smallest. */
export function* smallerQuestions(
  puzzle: Puzzle,
  grading: Grading,
  from: Rows,
): Generator<Question, void, boolean> {
  const { squares } = puzzle;
  const search =
    grading.shrink?.(from) ??
    (squares && shrinkBy(from, [cornerCuts, rowCuts, columnCuts, (rows) => clearings(rows, squares)]));
  if (!search) {
    // Only the puzzle knows how its lines depend on each other, so they cannot be cut and new inputs are generated
    // instead.
    for (const question of generatedBelow(puzzle, grading, from)) if (yield question) return;
    return;
  }
  // A teacher may set an input beyond the puzzle's limits. Its smaller forms may be beyond them too, so they are
  // not checked.
  const isFair = grading.isFair?.(from) ? grading.isFair : undefined;
  for (let next = search.next(); !next.done; ) {
    const question = tryQuestion(puzzle, next.value, isFair);
    next = search.next(question !== undefined && (yield question));
  }
}

/** Generated inputs that are smaller than `rows`, the smallest first. */
function generatedBelow(puzzle: Puzzle, grading: Grading, rows: Rows): Question[] {
  const drawn = new Map<string, Question>();
  try {
    const draw = drawing(puzzle, grading, 1);
    for (const side of DRAWN_SIDES) {
      for (let count = 0; count < DRAWS_A_SIZE; count++) {
        const question = draw(1, side);
        drawn.set(question.rows.join("\n"), question);
      }
    }
  } catch {
    // A puzzle that cannot generate small inputs keeps the case that failed as its counterexample.
  }
  return [...drawn.values()]
    .filter((question) => sizeOf(question) < sizeOf({ rows }))
    .sort((a, b) => sizeOf(a) - sizeOf(b));
}

const without = (text: string, start: number, end: number) => text.slice(0, start) + text.slice(end);

function rowCuts(rows: Rows): Rows[] {
  return bands(rows.length).map(([start, end]) => rows.toSpliced(start, end - start));
}

function columnCuts(rows: Rows): Rows[] {
  return bands(rows[0].length).map(([start, end]) => rows.map((row) => without(row, start, end)));
}

/** Cuts rows and columns together, so that a failure on a square grid is shown on a square one if it can be. */
function cornerCuts(rows: Rows): Rows[] {
  if (rows.length !== rows[0].length) return [];
  return bands(rows.length).map(([start, end]) =>
    rows.toSpliced(start, end - start).map((row) => without(row, start, end)),
  );
}

/** Returns each grid that results from changing one square to the grid's commonest kind. */
function clearings(rows: Rows, squares: string): Rows[] {
  const text = rows.join("");
  const [plain] = [...squares].sort((a, b) => text.split(b).length - text.split(a).length);
  return rows.flatMap((line, row) =>
    [...line].flatMap((square, col) =>
      square === plain ? [] : [rows.with(row, line.slice(0, col) + plain + line.slice(col + 1))],
    ),
  );
}
