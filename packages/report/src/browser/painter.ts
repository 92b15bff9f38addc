/** Paints squares by pointer or keyboard, and only after Edit is pressed: a stray tap must not change an answer. */
import type { Replayer, Rows } from "@orecart/core/puzzle";
import type { Board } from "./board.ts";
import { find } from "./dom.ts";
import type { Editor } from "./editor.ts";
import type { Player } from "./player.ts";

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

function withSquare(rows: Rows, row: number, col: number, square: string): Rows {
  return rows.with(row, rows[row].slice(0, col) + square + rows[row].slice(col + 1));
}

/** Returns the action that turns painting on and off. */
export function mountPainter(
  root: HTMLElement,
  { brushes = [], makeRoom }: Replayer,
  { board, editor, player }: { board: Board; editor: Editor; player: Player },
): () => void {
  const { element } = board;
  let isOn = false;
  let [row, col] = [0, 0];

  const moveBy = (down: number, right: number) => {
    const within = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));
    row = within(row + down, editor.rows.length);
    col = within(col + right, editor.rows[row].length);
    board.drawCursor({ row, col });
  };
  const place = (square: string) => {
    if (player.showsInput) {
      editor.change((rows) => withSquare(makeRoom?.(rows, row, col, square) ?? rows, row, col, square));
    } else {
      player.goTo(0);
      editor.sayAtBoard("Only the start can be edited, so here it is. Nothing has changed yet.");
    }
  };
  /** Painting a square with its own kind clears it. */
  const paint = () => {
    const brush = find<HTMLInputElement>(root, "[name=brush]:checked").value;
    place(editor.rows[row][col] === brush ? brushes[brushes.length - 1].square : brush);
  };

  const ready = () => {
    if (!isOn) return;
    if (!player.showsInput) player.goTo(0);
    moveBy(0, 0);
  };
  editor.addEventListener("change", ready);
  player.addEventListener("step", () => editor.clearAtBoard());
  element.addEventListener("click", (event) => {
    const under = board.squareUnder(event);
    if (!isOn || editor.rows[under.row]?.[under.col] === undefined) return;
    ({ row, col } = under);
    paint();
  });
  element.addEventListener("keydown", (event) => {
    // AltGr, which types some squares, comes as Ctrl and Alt together.
    if (!isOn || event.ctrlKey !== event.altKey || event.metaKey) return;
    const brush =
      brushes.find(({ square }) => square === event.key) ??
      brushes.find(({ square }) => square === event.key.toUpperCase());
    if (event.key in MOVES) moveBy(...MOVES[event.key]);
    else if (event.key === "Enter") paint();
    else if (brush) place(brush.square);
    else return;
    board.reveal({ row, col });
    event.preventDefault();
  });

  return () => {
    const button = find(root, "[data-action=edit]");
    const hadFocus = document.activeElement?.closest(".board, .palette");
    isOn = !isOn;
    root.classList.toggle("painting", isOn);
    button.setAttribute("aria-pressed", String(isOn));
    find(root, ".palette").hidden = !isOn;
    // A screen reader hands the arrow keys only to an application.
    element.setAttribute("role", isOn ? "application" : "group");
    if (!isOn) {
      editor.clearAtBoard();
      if (hadFocus) button.focus({ preventScroll: true });
      return element.removeAttribute("tabindex");
    }
    element.tabIndex = 0;
    ({ row, col } = board.focus ?? { row, col });
    ready();
    board.reveal({ row, col });
    element.focus({ preventScroll: true });
  };
}
