import type { Answer, Rows } from "./answer.ts";
import type { Key, Panel } from "./drawing.ts";
import type { Markup } from "./markup.ts";

/** One input's run, which the page's player moves through from step 0 to `last`. */
export type Timeline = {
  last: number;
  /** What a step is called. */
  unit?: string;
  loopStart?: number;
  /** The step that gives the answer, where that need not be the last. The page opens on it. */
  answerStep?: number;
  /** The run moves the input's own squares, so they are painted at step 0. */
  movesSquares?: boolean;
  seek(step: number): void;
  /** The squares are 20 units wide, inside `margin`. */
  ground: Panel & { margin?: number };
  /**
   * Drawn over the ground in order. A function is drawn again at each step, and its style may animate it for
   * `var(--step-time)`, which is zero after a jump.
   */
  layers: (Markup | (() => Markup))[];
  keys?: Key[];
  /** How the run ends, in a few words and then in sentences. */
  headline: string;
  sentences: string[];
  /** How it stands at this step. */
  now?(): Markup;
};

/** What a puzzle's replay script gives the page. Each function may refuse an edit with an OrecartError. */
export type Replayer<Options = Record<string, unknown>> = {
  /** `options` are the run's. `known` is the row's answer, which must be shown; edited rows have none. */
  open(rows: Rows, options: Partial<Options>, known?: Answer): Timeline;
  /** The rows in typed or pasted text. */
  read(text: string): Rows;
  /** The squares to paint with. The last is the blank one. */
  brushes?: (Key & { square: string })[];
  /** Readies the rows for painting one square, as by clearing a square that there may be only one of. */
  makeRoom?(rows: Rows, row: number, col: number, square: string): Rows;
};
