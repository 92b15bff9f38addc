/** From one input's text to its cells: tidy it if need be, solve it, and check what the solver gave. */
import { describeValue, findGridFault, tidyLines, toRows } from "@orecart/core/internal";
import { type Answer, type Json, OrecartError, type Puzzle, type Rows } from "@orecart/core/puzzle";
import { type Tidied, tidyGrid } from "@orecart/core/text";
import { shortened } from "@orecart/messages";
import { BUILT_IN } from "../built-in.ts";
import { jsonValueOf } from "./json-value.ts";
import type { PuzzleOptions } from "./options.ts";

/** Plain JSON: `status`, the puzzle's columns and perhaps a `message`. */
export type AnswerFields = Record<string, Json | undefined>;
export type Solved = { rows: Rows; cells: AnswerFields };

/** A refusal may name the `otherPuzzle` that its input seems to be for. */
export type Refusal = OrecartError & { otherPuzzle?: string };

/** The columns between `status` and `message`. */
export function columnsOf({ answers, columns = [] }: Puzzle): string[] {
  return [...answers, ...columns];
}

export function nounOf({ noun, squares }: Puzzle): string {
  return noun ?? (squares ? "grid" : "input");
}

export function isUndecided({ code }: OrecartError): boolean {
  return code === "undecided" || code === "does-not-fit";
}

/** Whatever goes wrong, its methods throw only an OrecartError. */
export class PuzzleSolver {
  readonly #columns: string[];

  constructor(
    readonly puzzle: Puzzle,
    readonly options: PuzzleOptions = {},
  ) {
    this.#columns = columnsOf(puzzle);
  }

  /** `given` are the rows of a line of JSON Lines, whose `text` is that line. */
  solveText(text: string, given?: Rows): Solved {
    const { puzzle } = this;
    // Where rows that are not clean are sure to be refused, a clean file never pays for tidying.
    if (given || puzzle.checksRows || puzzle.squares) {
      try {
        return this.solveRows(given ?? toRows(text));
      } catch (error) {
        if (isUndecided(error as OrecartError)) throw error;
      }
    }
    let tidied: Tidied | undefined;
    try {
      tidied = tidy(puzzle, text);
      const solved = this.solveRows(tidied.rows);
      const { cells } = solved;
      if (tidied.notes.length > 0) cells.message = [cells.message ?? [], tidied.notes].flat().join("; ");
      return solved;
    } catch (error) {
      if (!(error instanceof OrecartError)) throw broken("tidy threw", error);
      if (isUndecided(error)) throw error;
      const { code, reason, line, column } = tidied?.locate(error) ?? error;
      const other = otherPuzzleOf(puzzle, text);
      const hint = other ? [`this looks like the ${other} puzzle: try --puzzle ${other}`] : [];
      const reasons = [reason, ...(tidied?.notes ?? []), ...hint];
      throw Object.assign(new OrecartError(code, reasons.join("; "), { line, column }), {
        otherPuzzle: other,
      });
    }
  }

  solveRows(rows: Rows): Solved {
    const { puzzle } = this;
    const fault = !puzzle.checksRows && puzzle.squares && findGridFault(rows, puzzle.squares, nounOf(puzzle));
    if (fault) throw fault;
    let answer: Answer;
    try {
      // A copy, since the rows may yet be drawn.
      answer = puzzle.solve(rows.slice(), this.options);
    } catch (error) {
      throw error instanceof OrecartError ? error : broken("solve threw", error);
    }
    return { rows, cells: this.cellsOf(answer) };
  }

  /** Undefined if the input must be read as text. The answer has yet to be checked, by `cellsOf`. */
  solveBytes(bytes: Uint8Array): Answer | undefined {
    try {
      return this.puzzle.solveBytes?.(bytes, this.options);
    } catch (error) {
      // The usual way may yet tidy the input, and knows where a fault lies.
      if (error instanceof OrecartError) return undefined;
      throw broken("solveBytes threw", error);
    }
  }

  cellsOf(answer: Answer): AnswerFields {
    const { answers } = this.puzzle;
    if (typeof answer !== "object" || answer === null || answer instanceof Promise) {
      // Its rejection would otherwise end the thread.
      Promise.resolve(answer).catch(() => {});
      const found = answer instanceof Promise ? "a promise" : describeValue(answer);
      throw broken("solve returned", `${found}; expected an object with ${answers.join(" and ")}`);
    }
    const isGivenUp = answer.status === "undecided";
    const cells: AnswerFields = { status: isGivenUp ? "undecided" : "ok" };
    for (let index = 0; index < this.#columns.length; index++) {
      const column = this.#columns[index];
      const value = answer[column];
      if (typeof value === "number" ? Number.isFinite(value) : typeof value === "string")
        cells[column] = value as number | string;
      else if (value != null || (index < answers.length && !isGivenUp)) {
        try {
          cells[column] = jsonValueOf(value);
        } catch (error) {
          throw broken(
            "solve gave",
            `${(error as Error).message} for ${column}; expected a JSON value or a bigint`,
          );
        }
      }
    }
    if (answer.message !== undefined) cells.message = String(answer.message);
    return cells;
  }
}

/** The rows that `solveText` would solve, for a caller that needs no answer. */
export function tidyRows(puzzle: Puzzle, text: string, given?: Rows): Rows {
  if (!puzzle.squares) return given ?? tidy(puzzle, text).rows;
  const rows = given ?? toRows(text);
  return findGridFault(rows, puzzle.squares, nounOf(puzzle)) ? tidy(puzzle, text).rows : rows;
}

/** The input may be sound, so a fault in the puzzle's own code leaves it undecided. */
function broken(what: string, cause: unknown): OrecartError {
  return new OrecartError("undecided", `the puzzle's ${what} ${shortened(String(cause), 300)}`);
}

function tidy(puzzle: Puzzle, text: string): Tidied {
  if (puzzle.tidy) return puzzle.tidy(text);
  return puzzle.squares ? tidyGrid(text, puzzle.squares) : tidyLines(text);
}

/** The name of a built-in puzzle that the text would suit. */
function otherPuzzleOf(refusing: Puzzle, text: string): string | undefined {
  const looksLike = (puzzle: Puzzle) => {
    try {
      return puzzle.resembles?.(tidy(puzzle, text).rows.join("\n"));
    } catch {
      return false;
    }
  };
  const other =
    text.length > 1 << 20 ? undefined : BUILT_IN.find((puzzle) => puzzle !== refusing && looksLike(puzzle));
  return other?.name;
}
