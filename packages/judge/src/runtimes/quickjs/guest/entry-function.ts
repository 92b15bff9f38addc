import { functionsOf } from "../../../protocol/functions.ts";
import type { Call } from "../../runtime.ts";

/** What a solution offers: the puzzle's function if `declared` is given, or else all that it exports. */
export function offeredBy(exported: Record<string, unknown>, declared?: string, getDeclared?: () => unknown) {
  if (declared === undefined) return functionsOf(exported);
  const fallback = exported.default as Record<string, unknown> | undefined;
  const choices = [exported[declared], tryGetting(getDeclared), fallback?.[declared], fallback];
  const found = choices.find((choice) => typeof choice === "function");
  return found
    ? [{ name: declared, arity: found.length, call: ({ args }: Call): unknown => found(...args) }]
    : [];
}

function tryGetting(get?: () => unknown): unknown {
  try {
    return get?.();
  } catch {
    return undefined;
  }
}
