import { bands, shrinkBy } from "@orecart/core/internal";
import type { Grading, Puzzle, Rows } from "@orecart/core/puzzle";
import { type Question, questionOf } from "./question.ts";

/** Yields ever smaller fair questions, and is told whether each still fails. The last that failed is the smallest. */
export function* smallerQuestions(
  puzzle: Puzzle,
  grading: Grading,
  from: Rows,
): Generator<Question, void, boolean> {
  // An input beyond the original puzzle, which a teacher may set, has to pass through others on its way down.
  const isFair = grading.isFair?.(from) ? grading.isFair : undefined;
  const search = grading.shrink?.(from) ?? shrinkBy(from, editsFor(puzzle.squares));
  for (let next = search.next(); !next.done; ) {
    const question = tryQuestion(puzzle, next.value, isFair);
    next = search.next(question !== undefined && (yield question));
  }
}

export function tryQuestion(puzzle: Puzzle, rows: Rows, isFair?: Grading["isFair"]): Question | undefined {
  try {
    return rows.length > 0 && rows[0] !== "" && (isFair?.(rows) ?? true)
      ? questionOf(puzzle, rows)
      : undefined;
  } catch {
    return undefined;
  }
}

function editsFor(squares?: string) {
  return squares ? [cornerCuts, rowCuts, columnCuts, (rows: Rows) => clearings(rows, squares)] : [rowCuts];
}

const without = (text: string, start: number, end: number) => text.slice(0, start) + text.slice(end);

function rowCuts(rows: Rows): Rows[] {
  return bands(rows.length).map(([start, end]) => rows.toSpliced(start, end - start));
}

function columnCuts(rows: Rows): Rows[] {
  return bands(rows[0].length).map(([start, end]) => rows.map((row) => without(row, start, end)));
}

/** Rows and columns together, so that a failure on a square grid is shown on a square one if it can be. */
function cornerCuts(rows: Rows): Rows[] {
  if (rows.length !== rows[0].length) return [];
  return bands(rows.length).map(([start, end]) =>
    rows.toSpliced(start, end - start).map((row) => without(row, start, end)),
  );
}

/** The grid with one square made the grid's commonest kind. */
function clearings(rows: Rows, squares: string): Rows[] {
  const text = rows.join("");
  const [plain] = [...squares].sort((a, b) => text.split(b).length - text.split(a).length);
  return rows.flatMap((line, row) =>
    [...line].flatMap((square, col) =>
      square === plain ? [] : [rows.with(row, line.slice(0, col) + plain + line.slice(col + 1))],
    ),
  );
}
