import type { Replayer, Rows } from "@orecart/core/puzzle";
import type { Input, Setting } from "../page/data.ts";
import { changeAddress, followAddress } from "./address.ts";
import { fill, find, onPress } from "./dom.ts";
import { Editor } from "./editor.ts";
import { keepActions } from "./keep.ts";
import { mountPainter } from "./painter.ts";
import { Player } from "./player.ts";
import { replayLayout } from "./replay-layout.ts";
import { actionOf } from "./shortcuts.ts";

/** The puzzle's own script sets it. */
declare const replayer: Replayer;

/**
 * Builds a replay in `root`, which answers to keys and pastes anywhere on the page until `signal` ends it.
 * `name` is given what to call the rows once they are edited, and nothing while they are the input's own.
 */
export function mountReplay(
  root: HTMLElement,
  setting: Setting,
  input: Input,
  name: (edited?: string) => void,
  signal?: AbortSignal,
): void {
  const { noun, options } = setting;
  fill(root, replayLayout(replayer, setting));
  const timelineOf = (rows: Rows) =>
    replayer.open(rows, options, rows === input.rows ? input.answer : undefined);
  const player = new Player(root, timelineOf(input.rows));
  const editor = new Editor(root, input.rows, {
    noun,
    read: (text) => replayer.read(text),
    load: (rows) => player.load(timelineOf(rows)),
  });
  const actions: Record<string, () => void> = {
    ...player.actions,
    ...editor.actions,
    ...keepActions(root, editor, noun),
    edit: mountPainter(root, replayer, editor, player),
  };

  name();
  const header = find(root.closest("dialog") ?? document, "header");
  editor.addEventListener("change", () => {
    const { isEdited, rows } = editor;
    // A shorter name must not move the board between two taps.
    header.style.minHeight = `${header.getBoundingClientRect().height}px`;
    name(isEdited ? `Edited ${noun}` : undefined);
    find(root, "[data-part=edited]").hidden = !isEdited;
    changeAddress({ rows: isEdited ? rows.join("\n") : "" });
  });
  followAddress(({ rows }) => (rows ? editor.replace(rows) : actions.reset()), signal);

  onPress(root, "action", (action) => actions[action]());
  const onKey = (event: KeyboardEvent) => {
    const action = actionOf(event);
    if (action === undefined) return;
    event.preventDefault();
    actions[action]();
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text");
    if (!text) return;
    event.preventDefault();
    editor.replace(text);
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("paste", onPaste, { signal });
  signal?.addEventListener("abort", () => player.pause());
}
