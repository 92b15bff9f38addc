import { openSync, readdirSync, readFileSync } from "node:fs";
import { unlessGone } from "./usage.ts";

const CLOSE_ON_EXEC = 0o2000000;

let covers: Map<number, number> | undefined;

/**
 * The rest of a child's `stdio`, from descriptor `first`. Whatever started the judge may have left it a file or a
 * socket open, which a child would inherit, sandbox or not. Node cannot close those, but it can cover them.
 */
export function coverInherited(first: number): (number | "ignore")[] {
  covers ??= findCovers();
  const length = Math.max(0, ...covers.keys()) + 1 - first;
  return Array.from({ length }, (_, index) => covers?.get(first + index) ?? "ignore");
}

function findCovers(): Map<number, number> {
  const nothing = openSync("/dev/null", "r");
  const inherited = readdirSync("/proc/self/fdinfo").filter((fd) => {
    const info = unlessGone(() => readFileSync(`/proc/self/fdinfo/${fd}`, "latin1")) ?? "";
    const [, flags] = /^flags:\s*(\d+)/m.exec(info) ?? [];
    return flags !== undefined && !(Number.parseInt(flags, 8) & CLOSE_ON_EXEC);
  });
  return new Map(inherited.map((fd) => [Number(fd), nothing]));
}
