import { Damaged } from "../unreadable.ts";
import type { Window } from "../window.ts";
import { Local } from "./records.ts";

/** Returns where a member's data begins, or -1 if there is no local header at its `offset`. */
export function dataStart(window: Window, offset: number): number {
  const at = window.cover(offset, Local.Bytes);
  const { words } = window;
  if (at < 0 || words.getUint32(at, true) !== Local.Signature) return -1;
  return (
    offset +
    Local.Bytes +
    words.getUint16(at + Local.NameLength, true) +
    words.getUint16(at + Local.ExtraLength, true)
  );
}

export const missingHeader = () => new Damaged("the entry is damaged: its header is missing");
