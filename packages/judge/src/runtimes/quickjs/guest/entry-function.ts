import { findEntryFunction } from "@orecart/loader/guest";
import { functionsOf } from "../../../protocol/functions.ts";
import type { Call } from "../../runtime.ts";

/** What a solution offers: the puzzle's function if its `name` is given, or else all that it exports. */
export function offeredBy(
  exported: Record<string, unknown>,
  name?: string,
  readDeclared?: () => unknown,
): ReturnType<typeof functionsOf> {
  if (name === undefined) return functionsOf(exported);
  const solve = findEntryFunction({ exported, declared: { [name]: readDeclared } }, [name])?.call;
  return solve ? [{ name, arity: solve.length, call: ({ args }: Call): unknown => solve(...args) }] : [];
}
