import type { Batcher } from "./batcher.ts";
import { SMALL_MEMBER } from "./entry.ts";
import { leavesOut, type Scope } from "./scope.ts";
import { containerOf, hasContainerName } from "./sniff.ts";

export function isSmall(size: number, { limits }: Scope): boolean {
  return size <= SMALL_MEMBER && size <= limits.maxFileSize;
}

/** Takes a small member whose bytes are at hand, and says so, unless it has to be opened. */
export function takesPlain(inner: string, bytes: Uint8Array, batcher: Batcher, scope: Scope): boolean {
  if (scope.eager || hasContainerName(inner) || containerOf(bytes, inner)) return false;
  if (!scope.filter || !leavesOut(scope, batcher.prefix + inner)) batcher.addBytes(inner, bytes);
  return true;
}
