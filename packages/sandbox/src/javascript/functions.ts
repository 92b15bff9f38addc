/** Finds and calls what a module exports. It runs inside the sandbox too, so it uses nothing of Node's. */
import type { Call, Callable } from "../runtime.ts";

type Holder = Record<string, unknown>;
type Found = Callable & { call(call: Call): unknown };

const MOST_KEYS = 100;
const DEPTH = 2;

/** Functions, those of exported objects and arrays, and the methods of exported classes. */
export function functionsOf(holder: unknown, path: string[] = []): Found[] {
  return namesIn(holder).flatMap((key): Found[] => {
    const value = propertyOf(holder, key);
    const name = [...path, key].join(".");
    const inner = path.length < DEPTH ? functionsOf(value, [...path, key]) : [];
    if (typeof value !== "function") return inner;
    if (!/^class\b/.test(Function.prototype.toString.call(value))) {
      return [{ name, arity: value.length, call: ({ args }) => value.apply(holder, args) }, ...inner];
    }
    const methods = namesIn(value.prototype).flatMap((method): Found[] => {
      const body = propertyOf(value.prototype, method);
      if (typeof body !== "function") return [];
      const call = ({ args, construct = [] }: Call) => Reflect.construct(value, construct)[method](...args);
      return [{ name: `${name}#${method}`, arity: body.length, call }];
    });
    return [...inner, ...methods];
  });
}

/** An object's own names and those of its class. */
function namesIn(value: unknown): string[] {
  if (Object(value) !== value || ArrayBuffer.isView(value)) return [];
  if (Array.isArray(value)) return typeof value[0] === "function" ? Object.keys(value) : [];
  const parent = Object.getPrototypeOf(value);
  const isOwnClass = typeof value === "object" && /^class\b/.test(String(parent?.constructor));
  const names = [value, ...(isOwnClass ? [parent] : [])].flatMap((each) => Object.getOwnPropertyNames(each));
  const isBuiltIn = (name: string) => /^(?:constructor|prototype|caller|arguments|__esModule)$/.test(name);
  return [...new Set(names)].filter((name) => !isBuiltIn(name)).slice(0, MOST_KEYS);
}

function propertyOf(holder: unknown, key: string): unknown {
  try {
    return (holder as Holder)[key];
  } catch {
    return undefined;
  }
}
