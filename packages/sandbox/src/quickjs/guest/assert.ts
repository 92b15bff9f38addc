import { show } from "../../javascript/show.ts";

type Same = (a: unknown, b: unknown) => boolean;

// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means.
const isLoose: Same = (a, b) => a == b || Object.is(a, b);

function deeply(same: Same): Same {
  const partsOf = (value: object) =>
    value instanceof Map || value instanceof Set ? [...value] : Object.entries(value);
  const isDeep: Same = (a, b) => {
    if (typeof a !== "object" || typeof b !== "object" || !a || !b || a === b) return same(a, b);
    if (Array.isArray(a) !== Array.isArray(b)) return false;
    const [ours, theirs] = [partsOf(a), partsOf(b)];
    if (ours.length !== theirs.length) return false;
    if (a instanceof Map || a instanceof Set)
      return ours.every((one) => theirs.some((other) => isDeep(one, other)));
    return ours.every(([key, value]) => key in b && isDeep(value, Reflect.get(b, key)));
  };
  return isDeep;
}

export const isDeepStrictEqual = deeply(Object.is);

class AssertionError extends Error {
  override name = "AssertionError";
}

function ok(holds: unknown, message?: unknown): void {
  if (!holds)
    throw message instanceof Error ? message : new AssertionError(String(message ?? "an assertion failed"));
}

function throws(task: () => void): boolean {
  try {
    task();
    return false;
  } catch {
    return true;
  }
}

function comparisons(name: string, same: Same) {
  const check = (wanted: boolean) => (actual: unknown, expected: unknown, message?: unknown) => {
    if (same(actual, expected) === wanted) return;
    ok(false, message ?? `${show(actual)} ${wanted ? "is not" : "is"} ${show(expected)}`);
  };
  return { [name]: check(true), [`not${name[0].toUpperCase()}${name.slice(1)}`]: check(false) };
}

function assertWith(same: Same) {
  return Object.assign((holds: unknown, message?: unknown) => ok(holds, message), {
    ...comparisons("equal", same),
    ...comparisons("deepEqual", deeply(same)),
    ...comparisons("strictEqual", Object.is),
    ...comparisons("deepStrictEqual", isDeepStrictEqual),
    ok,
    fail: (message?: unknown) => ok(false, message),
    match: (text: string, pattern: RegExp, message?: unknown) => ok(pattern.test(text), message),
    throws: (task: () => void) => ok(throws(task), "nothing was thrown"),
    doesNotThrow: (task: () => void) => void task(),
    AssertionError,
  });
}

export const strict = assertWith(Object.is);
export const assert = Object.assign(assertWith(isLoose), { strict });
