import { describeValue } from "@orecart/core/internal";
import type { Json } from "@orecart/core/puzzle";

/** An answer may be nested this deeply. That also refuses one which holds itself. */
const MOST_DEPTH = 100;

/**
 * Returns a copy of an answer as plain JSON, or throws an Error that names the part which JSON cannot hold. A bigint
 * becomes a number if that is exact, and otherwise its digits.
 */
export function jsonValueOf(value: unknown, depth = 0): Json {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (depth === MOST_DEPTH) throw new Error(`a value nested more than ${MOST_DEPTH} deep`);
  if (Array.isArray(value)) return Array.from(value, (item) => jsonValueOf(item, depth + 1));
  if (Object.prototype.toString.call(value) !== "[object Object]")
    throw new Error(`${depth > 0 ? "a value that holds " : ""}${describeValue(value)}`);
  const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([key, field]) => [key, jsonValueOf(field, depth + 1)]));
}
