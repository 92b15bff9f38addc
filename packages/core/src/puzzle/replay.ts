import type { Answer, Rows } from "./answer.ts";
import type { Key, Markup, Panel } from "./drawing.ts";

/** One input's run, which the page's player moves through from step 0 to `last`. */
export type Timeline = {
  last: number;
  /** What a step is called. */
  unit?: string;
  loopStart?: number;
  /** The step that gives the answer, where that need not be the last. The page opens on it. */
  answerStep?: number;
  /** Set this if the run moves the input's own squares. The user then paints squares at step 0. */
  movesSquares?: boolean;
  seek(step: number): void;
  /** The background. Its squares are 20 units wide, and lie inside a border of `margin` units. */
  ground: Panel & { margin?: number };
  /**
   * The layers are drawn over the ground, in order. One that is a function is drawn again at each step. Its style
   * may animate it for `var(--step-time)`, which is zero after a jump.
   */
  layers: (Markup | (() => Markup))[];
  /** The square to watch at the current step. On a large input, the page zooms in and follows it. */
  focus?(): { row: number; col: number };
  keys?: Key[];
  /** How the run ends, in a few words and then in sentences. */
  headline: string;
  sentences: string[];
  /** Describes the run as it stands at the current step. */
  now?(): Markup;
};

/** What a puzzle's replay script gives the page. Each function may refuse an edit with an OrecartError. */
export type Replayer<Options = Record<string, unknown>> = {
  /**
   * Builds the timeline for these rows, with the options of the run. `known` is the answer already reported for
   * them, which the timeline must show. Rows that were edited have none.
   */
  open(rows: Rows, options: Partial<Options>, known?: Answer): Timeline;
  /** Finds the rows in typed or pasted text. */
  read(text: string): Rows;
  /** The squares to paint with. The last is the blank one. */
  brushes?: (Key & { square: string })[];
  /**
   * Changes the rows before one square is painted. For example, painting a new start must first remove the old one.
   */
  makeRoom?(rows: Rows, row: number, col: number, square: string): Rows;
};
