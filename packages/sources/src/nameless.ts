import { openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Opens a temporary file and unlinks it at once, so that it disappears when the process ends, however that happens.
 */
export function openNameless(): number {
  const path = join(tmpdir(), `orecart-${crypto.randomUUID()}`);
  const fd = openSync(path, "wx+", 0o600);
  rmSync(path);
  return fd;
}
