import type { Replayer, Rows } from "@orecart/core/puzzle";
import type { ReplayContext, ReplayInput } from "../page/data.ts";
import { changeAddress, followAddress } from "./address.ts";
import { Board } from "./board.ts";
import { fill, find, onPress } from "./dom.ts";
import { copyAndSaveActions, Editor } from "./editor.ts";
import { mountPainter } from "./painter.ts";
import { Player } from "./player.ts";
import { replayLayout } from "./replay-layout.ts";

/** This global is set by the puzzle's own script, which runs before this one. */
declare const replayer: Replayer;

/**
 * Builds a replay in `root`. It responds to keys and pastes anywhere on the page until `signal` is aborted.
 * `showName` sets the heading: it is called with a new name when the input is edited, and with none for the
 * original.
 */
export function mountReplay(
  root: HTMLElement,
  context: ReplayContext,
  input: ReplayInput,
  showName: (edited?: string) => void,
  signal?: AbortSignal,
): void {
  const { noun, options } = context;
  fill(root, replayLayout(replayer, context));
  const timelineOf = (rows: Rows) =>
    replayer.open(rows, options, rows === input.rows ? input.answer : undefined);
  const board = new Board(root);
  const player = new Player(root, board, timelineOf(input.rows));
  const editor = new Editor(root, input.rows, {
    noun,
    read: (text) => replayer.read(text),
    load: (rows) => player.load(timelineOf(rows), !root.classList.contains("painting")),
  });
  const actions: Record<string, () => void> = {
    ...player.actions,
    ...editor.actions,
    reset() {
      editor.actions.reset();
      // A link's invalid rows were never loaded, so Reset fires no change event, and the address must be cleared here.
      changeAddress({ rows: "" });
    },
    ...copyAndSaveActions(root, editor, noun),
    edit: mountPainter(root, replayer, { board, editor, player }),
    zoom: () => board.toggleZoom(),
  };

  showName();
  const header = find(root.closest("dialog") ?? document, "header");
  editor.addEventListener("change", () => {
    const { isEdited, rows } = editor;
    // The header keeps its height, or a shorter name would move the board between two taps.
    header.style.minHeight = `${header.getBoundingClientRect().height}px`;
    showName(isEdited ? `Edited ${noun}` : undefined);
    find(root, "[data-part=edited]").hidden = !isEdited;
    changeAddress({ rows: isEdited ? rows.join("\n") : "" });
  });
  followAddress(({ rows }) => (rows ? editor.replace(rows) : actions.reset()), signal);

  onPress(root, "action", (action) => actions[action]());
  const onKey = (event: KeyboardEvent) => {
    const action = actionOf(event, root.classList.contains("painting"));
    if (action === undefined) return;
    event.preventDefault();
    actions[action]();
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isInTextBox(event)) return;
    event.preventDefault();
    editor.replace(text);
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("paste", onPaste, { signal });
  signal?.addEventListener("abort", () => player.pause());
}

/** The replay's keyboard shortcuts, from a key in lower case to its action. */
const KEYS: Record<string, string> = {
  " ": "play",
  arrowleft: "back",
  arrowright: "forward",
  home: "first",
  end: "last",
  l: "loop",
};
const WITH_CTRL: Record<string, string> = { z: "undo", y: "redo" };

const MOVING = ["arrowleft", "arrowright", "home", "end"];

/** The shortcuts that each kind of control uses itself, and so keeps while it has the focus. */
const OWN_KEYS: [control: string, keys: string[]][] = [
  ["button, summary", [" "]],
  ["[type=radio]", [" ", ...MOVING]],
  ["select", Object.keys(KEYS)],
];

/** Returns the action that a key press asks for. */
function actionOf(event: KeyboardEvent, isPainting: boolean): string | undefined {
  if (event.defaultPrevented || event.altKey) return undefined;
  if (event.key === "Escape") return isPainting ? "edit" : undefined;
  if (isInTextBox(event)) return undefined;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "z" && event.shiftKey ? "redo" : WITH_CTRL[key];
  const target = event.target as Element;
  return OWN_KEYS.some(([control, keys]) => keys.includes(key) && target.matches(control))
    ? undefined
    : KEYS[key];
}

/** In the text box, keys, undo and paste are all the browser's own. */
function isInTextBox({ target }: Event): boolean {
  return target instanceof HTMLTextAreaElement;
}
