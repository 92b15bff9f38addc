/** Gets the bytes of a member that the zip's directory lists. */

import { crc32 } from "node:zlib";
import { asBuffer, type Entry } from "../entry.ts";
import { inflateEntry } from "../inflate.ts";
import { BAD_CRC, readEntry } from "../read-entry.ts";
import type { Scope } from "../scope.ts";
import { Damaged } from "../unreadable.ts";
import type { Window } from "../window.ts";
import type { Member } from "./member.ts";

/** Up to this size, inflating in one call is quicker than a stream. */
export const ONE_CALL = 1 << 20;

export function zipped(
  name: string,
  member: Member,
  window: Window,
  start: number,
  { depth, expansion }: Scope,
): Entry {
  const { size, crc, deflated, storedSize } = member;
  expansion.spend(size);
  const bytes = window.read(start, storedSize).slice();
  return { kind: "zipped", name, depth, expansion, bytes, deflated, size, crc };
}

export async function* contentOf(
  name: string,
  member: Member,
  window: Window,
  start: number,
  scope: Scope,
): AsyncGenerator<Buffer> {
  if (Math.max(member.size, member.storedSize) <= ONE_CALL) {
    yield asBuffer(readEntry(zipped(name, member, window, start, scope), ONE_CALL));
    return;
  }
  const stored = window.stream(start, member.storedSize);
  let size = 0;
  let crc = 0;
  for await (const chunk of member.deflated ? inflateEntry(stored) : stored) {
    size += chunk.length;
    if (size > member.size) break;
    scope.expansion.spend(chunk.length);
    crc = crc32(chunk, crc);
    yield chunk;
  }
  if (size !== member.size || crc !== member.crc) throw new Damaged(BAD_CRC);
}
