/** Shows values as short text. It uses no API of Node's, so every runtime shows them alike. */

/** The most items of one collection that are shown or returned. */
const ITEMS = 40;
/** A string that is returned as an answer is cut to this many characters. */
const LONGEST_ANSWER = 1 << 24;
const { stringify: quote, parse } = JSON;
let values = 0;

function list<T>(items: Iterable<T>, describe: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === ITEMS) return `${shown.join(", ")}, …`;
    shown.push(describe(item));
  }
  return shown.join(", ");
}

function inspect(value: unknown, depth: number): string {
  if (typeof value === "string") return quote(value.slice(0, 200));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "a Promise";
  if (value instanceof Error) return String(value);
  if (value instanceof Number) return "a Number object";
  if (depth > 3 || ++values > 200) return "…";
  const inner = (item: unknown) => inspect(item, depth + 1);
  if (value instanceof Map) return `Map {${list(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value as unknown[], inner)}]`;
  return `{${list(Object.keys(value), (key) => `${key}: ${inner(Reflect.get(value, key))}`)}}`;
}

export function show(value: unknown): string {
  values = 0;
  try {
    return inspect(value, 0);
  } catch {
    return "an object";
  }
}

/** Formats its arguments as `util.format` does. */
export function format(...items: unknown[]): string {
  const text = (item: unknown) => (typeof item === "string" ? item : show(item));
  const [first] = items;
  if (items.length > 1 && typeof first === "string" && first.includes("%")) {
    items[0] = first.replace(/%[sdifjoOc%]/g, (code) => {
      if (code === "%%" || items.length === 1) return code === "%%" ? "%" : code;
      const [item] = items.splice(1, 1);
      return code === "%c" ? "" : text(item);
    });
  }
  return items.length === 1 ? text(items[0]) : items.map(text).join(" ");
}

/** The part of a value that could be an answer, as JSON. A bigint becomes its digits. */
export function plain(value: unknown, depth = 0): unknown {
  if (typeof value === "bigint") return `${value}`;
  if (typeof value === "string") return value.slice(0, LONGEST_ANSWER);
  // A number minus itself is 0 only if it is finite. Unlike `Number.isFinite`, a solution cannot replace this test.
  if (typeof value === "number") return value - value === 0 ? value : undefined;
  if (typeof value !== "object" || value === null || depth === 2) return undefined;
  if (Array.isArray(value)) return value.slice(0, ITEMS).map((item) => plain(item, depth + 1));
  const keys = Object.keys(value).slice(0, ITEMS);
  return Object.fromEntries(keys.map((key) => [key, plain(Reflect.get(value, key), depth + 1) ?? null]));
}

/** All of a value as JSON, for an answer that is a list or an object. It is undefined if JSON cannot hold it. */
export function whole(value: unknown): unknown {
  const asJson = (_: string, part: unknown) => {
    if (typeof part === "bigint") return Number.isSafeInteger(Number(part)) ? Number(part) : `${part}`;
    if (ArrayBuffer.isView(part)) return Array.from(part as Uint8Array);
    // JSON would write these as null or {}, which could pass for a right answer.
    const isLost = typeof part === "number" ? part - part !== 0 : part instanceof Map || part instanceof Set;
    return isLost || part === undefined ? show(part) : part;
  };
  try {
    const text = value === undefined ? undefined : quote(value, asJson);
    return text === undefined || text.length > LONGEST_ANSWER ? undefined : parse(text);
  } catch {
    return undefined;
  }
}
