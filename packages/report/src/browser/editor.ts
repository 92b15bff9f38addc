/** Changes the floor by pointer, keyboard or text. A floor that is not valid leaves the last good one in place. */

import { OrecartError } from "@orecart/core";
import type { Replayer, Rows } from "@orecart/core/puzzle";
import { drawCursor, squareUnder } from "./board.ts";
import { find } from "./dom.ts";

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

export class Editor {
  readonly #root: HTMLElement;
  readonly #board: HTMLElement;
  readonly #text: HTMLTextAreaElement;
  readonly #onChange: (rows: Rows) => void;
  /** The original floor, then every floor since. */
  readonly #history: Rows[];
  #cursor = { row: 0, col: 0 };

  readonly actions: Record<string, () => void> = {
    undo: () => this.#keep(Math.max(1, this.#history.length - 1)),
    reset: () => this.#keep(1),
  };

  constructor(
    root: HTMLElement,
    private readonly replayer: Replayer,
    rows: Rows,
    onChange: (rows: Rows) => void,
  ) {
    this.#root = root;
    this.#board = find(root, ".board");
    this.#text = find(root, "textarea");
    this.#history = [rows];
    this.#onChange = onChange;
    this.#board.addEventListener("click", (event) => {
      const { row, col } = squareUnder(this.#board, event);
      if (this.#rows[row]?.[col] === undefined) return;
      this.#cursor = { row, col };
      this.#paint();
    });
    this.#board.addEventListener("keydown", (event) => this.#onKey(event));
    this.#text.addEventListener("input", () => this.read(this.#text.value, true));
    this.#refresh();
  }

  get #rows(): Rows {
    return this.#history[this.#history.length - 1];
  }

  /** Takes a floor in any form that `orecart score` would. Text that is being typed is left as it is. */
  read(text: string, isTyped = false): void {
    try {
      this.#change(this.replayer.read(text), isTyped);
    } catch (error) {
      if (!(error instanceof OrecartError)) throw error;
      this.#complain(`Not a floor, so the last one stays: ${error.message}`);
    }
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey !== event.altKey || event.metaKey) return;
    const brush = this.replayer.brushes.find(
      ({ square }) => square.toUpperCase() === event.key.toUpperCase(),
    );
    if (event.key in MOVES) {
      const [down, right] = MOVES[event.key];
      this.#moveCursor(this.#cursor.row + down, this.#cursor.col + right);
    } else if (event.key === "Enter") this.#paint();
    else if (brush) this.#place(brush.square);
    else return;
    event.preventDefault();
  }

  #moveCursor(row: number, col: number): void {
    const within = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));
    this.#cursor = { row: within(row, this.#rows.length), col: within(col, this.#rows[0].length) };
    drawCursor(this.#board, this.#cursor.row, this.#cursor.col);
  }

  /** Painting a square with its own kind clears it. */
  #paint(): void {
    const brush = find<HTMLInputElement>(this.#root, "[name=brush]:checked").value;
    this.#place(this.#rows[this.#cursor.row][this.#cursor.col] === brush ? this.replayer.blank : brush);
  }

  #place(square: string): void {
    try {
      this.#change(this.replayer.place(this.#rows, this.#cursor.row, this.#cursor.col, square));
    } catch (error) {
      if (!(error instanceof OrecartError)) throw error;
      this.#complain(error.message);
    }
  }

  #change(rows: Rows, isTyped = false): void {
    if (rows.join() !== this.#rows.join()) {
      this.#history.push(rows);
      this.#onChange(rows);
    }
    this.#refresh(isTyped);
  }

  #keep(count: number): void {
    this.#history.length = count;
    this.#onChange(this.#rows);
    this.#refresh();
  }

  #refresh(isTyped = false): void {
    if (!isTyped) this.#text.value = this.#rows.join("\n");
    this.#text.rows = Math.max(4, Math.min(12, this.#rows.length));
    this.#complain("");
    this.#moveCursor(this.#cursor.row, this.#cursor.col);
  }

  #complain(message: string): void {
    find(this.#root, "[role=alert]").textContent = message;
  }
}
