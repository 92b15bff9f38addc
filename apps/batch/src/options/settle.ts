/** One check for an option, whether it was typed as a flag or passed by a program. */
import { asTyped, causeOf, RunError } from "@orecart/messages";

export type Setting<T> = { read(value: unknown): T; fallback: T };
export type Settled<Table> = { [Name in keyof Table]: Table[Name] extends Setting<infer T> ? T : never };

/** A setting whose value is parsed as it would be typed. */
export function typed<T>(parse: (text: string) => T): Setting<T | undefined>;
export function typed<T>(parse: (text: string) => T, fallback: T): Setting<T>;
export function typed<T>(parse: (text: string) => T, fallback?: T): Setting<T | undefined> {
  return { read: (value) => parse(asTyped(value)), fallback };
}

export function tested<T>(expected: string, holds: (value: unknown) => boolean): Setting<T | undefined> {
  const read = (value: unknown) => {
    if (holds(value)) return value as T;
    throw new Error(`Expected ${expected}.`);
  };
  return { read, fallback: undefined };
}

export const text = tested<string>("text", (value) => typeof value === "string");

/** False is the same as not given, so that a run can be resumed from either. */
export const flag: Setting<true | undefined> = {
  read: (value) =>
    tested<true>("true or false", (given) => typeof given === "boolean").read(value) || undefined,
  fallback: undefined,
};

/** The table's options with their defaults filled in, and the others as they were given. */
export function settle<Table extends Record<string, Setting<unknown>>>(table: Table, given: object) {
  const others: Record<string, unknown> = { ...given };
  const settled: Record<string, unknown> = {};
  for (const [name, { read, fallback }] of Object.entries(table)) {
    const value = others[name];
    delete others[name];
    try {
      settled[name] = value === undefined ? fallback : read(value);
    } catch (error) {
      throw new RunError("bad-option", `${name} is ${asTyped(value)}. ${causeOf(error)}`);
    }
  }
  return { options: settled as Settled<Table>, others };
}
