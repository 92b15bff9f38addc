import type { Answer, Rows } from "./answer.ts";
import type { Key, Panel } from "./drawing.ts";
import type { Markup } from "./markup.ts";

/** One input's run, which the page's player moves through. */
export type Timeline = {
  /** The last step that can be shown, and the one that is. */
  readonly last: number;
  readonly step: number;
  /** The step at which a loop starts. */
  readonly loopStart?: number;
  seek(step: number): void;
  /** The squares are 20 units wide, inside `margin`. */
  ground: Panel & { margin: number };
  /** Drawn over the ground in order. A function is drawn again at each step. */
  layers: Record<string, Markup | (() => Markup)>;
  keys: Key[];
  /** How the run ends, and how it stands at this step. */
  answer: Markup;
  now(): Markup;
};

/** What a puzzle's replay script gives the page. `read` and `place` refuse with an OrecartError. */
export type Replayer = {
  /** The rows in pasted text. */
  read(text: string): Rows;
  /** `label` names the square. The first is chosen at the start. */
  brushes: (Key & { square: string })[];
  /** What painting a square with its own kind leaves. */
  blank: string;
  place(rows: Rows, row: number, col: number, square: string): Rows;
  /** `known` is the answer to these rows, unless they were edited. */
  open(rows: Rows, known?: Answer): Timeline;
};
