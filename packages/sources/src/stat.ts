import type { BigIntStats } from "node:fs";
import { fstatSync, statSync } from "node:fs";

/**
 * Stats a file with bigints, for two reasons. Inode numbers need 64 bits. And after a plain stat of a pipe or
 * socket, Node's module loader reads that stale result and stops resolving symbolic links, which breaks the next
 * lazy import under pnpm.
 */
export function stat(file: string | Buffer | number): BigIntStats {
  return typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
}

export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}
