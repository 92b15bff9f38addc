import type { Replayer } from "@orecart/core/puzzle";
import type { ReplayFloor } from "../page/data.ts";
import { fill } from "./dom.ts";
import { Editor } from "./editor.ts";
import { Player } from "./player.ts";
import { replayLayout } from "./replay-layout.ts";

/** The puzzle's own script sets it. */
declare const replayer: Replayer;

const SHORTCUTS: Record<string, string> = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  l: "loop",
};

/** Whether the element that has the focus has its own use for a key. */
function keepsKey(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  return target.matches(key === " " ? "textarea, select, button, [type=radio]" : "textarea, select, input");
}

/** Builds a replay in `root`, which answers to keys and pastes anywhere on the page until `signal` ends it. */
export function mountReplay(root: HTMLElement, floor: ReplayFloor, signal?: AbortSignal): void {
  fill(root, replayLayout(replayer));
  const timelineOf = (rows: readonly string[]) =>
    replayer.open(rows, rows === floor.rows ? floor.answer : undefined);
  const player = new Player(root, timelineOf(floor.rows));
  const editor = new Editor(root, replayer, floor.rows, (rows) => player.load(timelineOf(rows)));
  const actions = { ...player.actions, ...editor.actions };

  for (const [name, action] of Object.entries(actions)) {
    root.querySelector(`[data-action=${name}]`)?.addEventListener("click", action);
  }
  const onKey = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const name = SHORTCUTS[event.key === "L" ? "l" : event.key];
    if (name === undefined || keepsKey(event.target, event.key)) return;
    event.preventDefault();
    actions[name]();
  };
  const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
    if (clipboardData && !(target instanceof HTMLTextAreaElement)) editor.read(clipboardData.getData("text"));
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("paste", onPaste, { signal });
  signal?.addEventListener("abort", () => player.pause());
}
