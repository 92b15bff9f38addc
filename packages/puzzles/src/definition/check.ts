/** Checks a user's definition. Each schema's message is what was expected in its place. */
import { describeValue } from "@orecart/core/internal";
import type { Puzzle } from "@orecart/core/puzzle";
import * as v from "valibot";

const matching = (pattern: RegExp, expected: string) =>
  v.pipe(v.string(expected), v.regex(pattern, expected));
const text = matching(/./s, "text");
const word = matching(/^[\p{L}\p{N}][\p{L}\p{N} _-]*$/u, "letters, digits, spaces, - or _");
const call = v.function("a function");
const flag = v.boolean("true or false");
const atLeastZero = v.custom((value) => Number.isFinite(value) && Number(value) >= 0, "a number from 0 up");
/** valibot takes an array for an object. */
const object = v.custom(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "an object",
);

const lazy = (schema: v.GenericSchema) => v.lazy((value) => (typeof value === "function" ? call : schema));
const list = (item: v.GenericSchema) => v.array(item, "an array");
const filledList = (item: v.GenericSchema) => v.pipe(list(item), v.minLength(1, "at least 1"));
const record = (key: v.GenericSchema<string>, item: v.GenericSchema) =>
  v.pipe(object as v.GenericSchema<Record<string, unknown>>, v.record(key, item));

function fields(required: Record<string, v.GenericSchema>, optional: Record<string, v.GenericSchema> = {}) {
  const entries = { ...required, ...v.partial(v.object(optional)).entries };
  // An absent field is given as undefined, so that its own schema refuses it and says what belongs there.
  const spelledOut = (given: unknown) => ({
    ...Object.fromEntries(Object.keys(entries).map((name) => [name, Reflect.get(given as object, name)])),
    ...(given as object),
  });
  return v.pipe(
    object,
    v.transform(spelledOut),
    v.strictObject(entries, `only ${Object.keys(entries).join(", ")}`),
  );
}

/** The keys that a row has for every puzzle. */
const TAKEN = ["file", "status", "message", "expected", "match", "input", "cause", "digest"];
const column = v.custom(
  (value) => typeof value === "string" && /^[a-z]\w*$/i.test(value) && !TAKEN.includes(value),
  `a column's name: a letter, then letters, digits or _, and none of ${TAKEN.join(", ")}`,
);
const cases = lazy(
  filledList(
    fields(
      { id: text, rows: filledList(v.string("text")) },
      { group: text, sample: flag, title: text, note: text },
    ),
  ),
);

const DEFINITION = fields(
  { name: word, answers: filledList(column), solve: call },
  {
    title: text,
    statement: lazy(text),
    noun: word,
    columns: list(column),
    options: record(
      matching(/^[a-z][a-zA-Z\d]+$/, "a name in camel case"),
      fields({ description: text }, { parse: call, value: word, keepsAnswers: flag }),
    ),
    check: call,
    squares: matching(
      /^[^\p{C}\u{10000}-\u{10ffff}]+$/u,
      "text with one visible character for each kind of square",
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
    entry: matching(/^[a-z_$][\w$]*$/i, "a function's name"),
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
  const { issues } = v.safeParse(DEFINITION, value);
  // A mistyped name also leaves a field missing, and is the better thing to be told.
  if (issues) throw new Error(describe(issues.find(isUnknownField) ?? issues[0]));
  const puzzle = value as Puzzle;
  const names = [...puzzle.answers, ...(puzzle.columns ?? [])];
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`answers and columns hold ${repeated} twice; expected each column once`);
  return puzzle;
}

const isUnknownField = ({ type }: v.BaseIssue<unknown>) => type === "strict_object";

function describe(issue: v.BaseIssue<unknown>): string {
  const { input, message, path = [], type } = issue;
  const field = v.getDotPath(issue)?.replace(/\.(\d+)\b/g, "[$1]") ?? "the default export";
  if (isUnknownField(issue)) return `found the field ${field}; expected ${message}`;
  const subject =
    path.at(-1)?.origin === "key" ? `a name in ${field.slice(0, -String(input).length - 1)}` : field;
  const found = input === undefined ? "missing" : type === "min_length" ? "empty" : describeValue(input);
  return `${subject} is ${found}; expected ${message}`;
}
