/**
 * A table of options. Each row gives an option's flag, its help and its check, and the check gives its type. A command
 * makes its flags from the table with `addOptions`, and a function checks what a program passed with `checkOptions`.
 */
import { parseChoice, parseWhole } from "@orecart/core/puzzle";
import { causeOf, RunError } from "./run-error.ts";
import { byteSize } from "./units.ts";

export type OptionRow = {
  /** As commander writes it, such as `-w, --workers <n>`. An option without one is for programs alone. */
  flag?: string;
  help?: string;
  /** The heading that it stands under in the help. */
  group?: string;
  /** Turns a flag's text, or what a program passed, into the value. It throws a sentence that begins "Expected". */
  check(given: never): unknown;
  choices?: readonly string[];
  default?: unknown;
  /** The default in words, if the help should not show the value itself. */
  shownDefault?: string;
  /** The flag may be given several times, and the arrays that `check` returns are joined. */
  repeatable?: true;
  required?: true;
  /** The flag works, but the help leaves it out. */
  hidden?: boolean;
  conflicts?: string[];
};

export type OptionTable = Record<string, OptionRow>;

/** What a program may pass. */
export type GivenOptions<Table extends OptionTable> = {
  [Name in keyof Table]?: Parameters<Table[Name]["check"]>[0];
};

type AlwaysSet<Table> = {
  [Name in keyof Table]: Table[Name] extends { default: unknown } | { required: true } ? Name : never;
}[keyof Table];

/** The options after their checks, with the defaults filled in. */
export type CheckedOptions<Table extends OptionTable> = {
  [Name in AlwaysSet<Table>]: ReturnType<Table[Name]["check"]>;
} & { [Name in Exclude<keyof Table, AlwaysSet<Table>>]?: ReturnType<Table[Name]["check"]> };

/** Puts every row under one heading of the help. */
export function inGroup<Table extends OptionTable>(group: string, table: Table): Table {
  return Object.fromEntries(Object.entries(table).map(([name, row]) => [name, { ...row, group }])) as Table;
}

/** Checks the table's options. Those that the table does not have come back untouched, as `others`. */
export function checkOptions<Table extends OptionTable>(
  table: Table,
  given: object,
): { options: CheckedOptions<Table>; others: Record<string, unknown> } {
  const others: Record<string, unknown> = { ...given };
  const options: Record<string, unknown> = {};
  for (const [name, row] of Object.entries(table)) {
    const value = others[name];
    delete others[name];
    try {
      const checked = value === undefined ? row.default : row.check(value as never);
      if (checked !== undefined) options[name] = checked;
    } catch (error) {
      throw new RunError("bad-option", `${name} is ${asTyped(value)}. ${causeOf(error)}`);
    }
  }
  return { options: options as CheckedOptions<Table>, others };
}

/** `maxSteps` as `--max-steps`. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** A value as it would be typed: `{ red: 1, blue: 2 }` is `red=1,blue=2`. */
export function asTyped(value: unknown): string {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return String(value);
  return Object.entries(value)
    .map(([name, part]) => `${name}=${part}`)
    .join();
}

/** A check that parses a program's value as if it had been typed. `Given` is the type that programs are told to pass. */
export function parsed<Value, Given = Value>(parse: (text: string) => Value): (given: Given) => Value {
  return (given) => parse(asTyped(given));
}

export function whole(min: number, max?: number): (given: number) => number {
  return parsed(parseWhole(min, max));
}

/** Bytes, or text such as "64M". */
export function size(max: number): (given: number | string) => number {
  return parsed(byteSize(max));
}

/** The part of a row that allows only these words. */
export function oneOf<Value extends string, Given = Value>(
  choices: readonly Value[],
): { choices: readonly string[]; check(given: Given): Value } {
  return { choices, check: parsed(parseChoice(choices)) };
}

export function text(given: string): string {
  if (typeof given === "string") return given;
  throw new Error("Expected text.");
}

export function texts(given: string | readonly string[]): string[] {
  return [given].flat().map(text);
}

export function trueOrFalse(given: boolean): boolean {
  if (typeof given === "boolean") return given;
  throw new Error("Expected true or false.");
}

/** False is the same as not given, so that a run can be resumed with either. */
export function onOrOff(given: boolean): true | undefined {
  return trueOrFalse(given) || undefined;
}
