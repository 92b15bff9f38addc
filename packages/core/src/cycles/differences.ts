/** Compares two states part by part. It serves the checks that come after a search, and so need not be fast. */

/** `field` is a path such as `tower.rows[2]`, and is empty for a state that is not an object. */
export type Difference = { field: string; before: unknown; after: unknown; isInCollection: boolean };

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isCollection = (value: unknown) => value instanceof Set || value instanceof Map;

/** Yields the primitive values that differ, outermost first. A part that only one state has is undefined in the other. */
export function* differences(first: unknown, second: unknown): Generator<Difference> {
  const pending: Difference[] = [{ field: "", before: first, after: second, isInCollection: false }];
  // A state may refer to itself, so each pair of objects is opened only once.
  const opened = new Map<unknown, Set<unknown>>();
  for (const { field, before, after, isInCollection } of pending) {
    if (Object.is(before, after) || typeof (before ?? after) === "function") continue;
    const [ours, theirs] = [before, after].map((value) => (isObject(value) ? undefined : value));
    if (!Object.is(ours, theirs)) yield { field, before: ours, after: theirs, isInCollection };
    if (![before, after].some((value) => isObject(value) || typeof value === "string")) continue;
    const partners = opened.get(before) ?? new Set();
    if (partners.has(after)) continue;
    opened.set(before, partners.add(after));
    const [left, right] = [before, after].map(partsOf);
    for (const name of Object.keys({ ...left, ...right })) {
      if (Object.is(left[name], right[name])) continue;
      pending.push({
        field: /^\d+$/.test(name) ? `${field}[${name}]` : field === "" ? name : `${field}.${name}`,
        before: left[name],
        after: right[name],
        isInCollection: isInCollection || isCollection(before),
      });
    }
  }
}

function partsOf(value: unknown): Record<string, unknown> {
  if (value instanceof Set || value instanceof Map) return { ...[...value], size: value.size };
  if (Array.isArray(value)) return { ...value, length: value.length };
  if (typeof value === "string") return { length: value.length };
  if (value instanceof Date) return { time: value.getTime() };
  return isObject(value) ? { ...value } : {};
}

/** All the values in a state as text, to see later whether it was changed. */
export function snapshotOf(state: unknown): string {
  return Array.from(differences(state, undefined), ({ before }) => String(before)).join();
}
