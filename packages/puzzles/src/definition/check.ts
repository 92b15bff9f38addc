/** Checks a user's definition, field by field. */
import { describeValue } from "@orecart/core/internal";
import type { Puzzle } from "@orecart/core/puzzle";

/** Throws unless the value at the path `field` is as it should be. */
type Rule = (value: unknown, field: string) => void;

const rule =
  (expected: string, holds: (value: unknown) => boolean): Rule =>
  (value, field) => {
    if (holds(value)) return;
    throw new Error(
      `${field} is ${value === undefined ? "missing" : describeValue(value)}; expected ${expected}`,
    );
  };

const isRecord = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);
const matching = (expected: string, pattern: RegExp) =>
  rule(expected, (value) => typeof value === "string" && pattern.test(value));
const text = matching("text", /./s);
const call = rule("a function", (value) => typeof value === "function");
const flag = rule("true or false", (value) => typeof value === "boolean");
const object = rule("an object", isRecord);
const lazy =
  (inner: Rule): Rule =>
  (value, field) => {
    if (typeof value !== "function") inner(value, field);
  };

const list =
  (item: Rule, least = 0): Rule =>
  (value, field) => {
    rule("an array", Array.isArray)(value, field);
    const items = value as unknown[];
    if (items.length < least) throw new Error(`${field} is empty; expected at least ${least}`);
    for (const [index, each] of items.entries()) item(each, `${field}[${index}]`);
  };

const record =
  (key: Rule, item: Rule): Rule =>
  (value, field) => {
    object(value, field);
    for (const [name, each] of Object.entries(value as object)) {
      key(name, `a name in ${field}`);
      item(each, `${field}.${name}`);
    }
  };

const fields =
  (required: Record<string, Rule>, optional: Record<string, Rule> = {}): Rule =>
  (value, field) => {
    object(value, field || "the default export");
    const given = value as Record<string, unknown>;
    const all = { ...required, ...optional };
    const path = (name: string) => (field ? `${field}.${name}` : name);
    const stranger = Object.keys(given).find((name) => !Object.hasOwn(all, name));
    if (stranger)
      throw new Error(`found the field ${path(stranger)}; expected only ${Object.keys(all).join(", ")}`);
    for (const [name, check] of Object.entries(all)) {
      if (name in required || given[name] !== undefined) check(given[name], path(name));
    }
  };

/** The keys that a row has for every puzzle. */
const TAKEN = ["file", "status", "message", "expected", "match", "input", "cause", "digest"];
const column = rule(
  `a column's name: a letter, then letters, digits or _, and none of ${TAKEN.join(", ")}`,
  (value) => typeof value === "string" && /^[a-z]\w*$/i.test(value) && !TAKEN.includes(value),
);
const word = matching("letters, digits, spaces, - or _", /^[\p{L}\p{N}][\p{L}\p{N} _-]*$/u);
const rows = list(
  rule("text", (value) => typeof value === "string"),
  1,
);
const cases = lazy(list(fields({ id: text, rows }, { group: text, sample: flag }), 1));
const atLeastZero = rule("a number from 0 up", (value) => Number.isFinite(value) && Number(value) >= 0);

const definition = fields(
  { name: word, answers: list(column, 1), solve: call },
  {
    noun: word,
    columns: list(column),
    options: record(
      matching("a name in camel case", /^[a-z][a-zA-Z\d]+$/),
      fields({ description: text }, { parse: call, value: word, keepsAnswers: flag }),
    ),
    check: call,
    squares: matching(
      "text with one visible character for each kind of square",
      /^[^\p{C}\u{10000}-\u{10ffff}]+$/u,
    ),
    tidy: call,
    checksRows: flag,
    solveBytes: call,
    resembles: call,
    generate: call,
    kinds: list(text),
    runs: fields({ endings: record(word, text), note: text, of: call }),
    drawing: lazy(
      fields(
        { view: call },
        { style: text, replay: fields({ script: text }, { style: text, refusal: call }) },
      ),
    ),
    entry: matching("a function's name", /^[a-z_$][\w$]*$/i),
    exact: flag,
    tolerance: atLeastZero,
    accepts: call,
    cases,
    fullSizeCases: cases,
    weights: record(text, atLeastZero),
    mistakes: lazy(
      list(
        fields(
          { id: text, name: text, advice: text, solve: call },
          { onlyOn: call, matches: call, fits: call },
        ),
      ),
    ),
    grading: lazy(
      fields(
        {},
        { isFair: call, shrink: call, search: call, nameMistake: call, walkThrough: call, clues: list(text) },
      ),
    ),
  },
);

export function checkDefinition(value: unknown): Puzzle {
  definition(value, "");
  const puzzle = value as Puzzle;
  const names = [...puzzle.answers, ...(puzzle.columns ?? [])];
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`answers and columns hold ${repeated} twice; expected each column once`);
  return puzzle;
}
