/**
 * A file to begin from in each language that the judge runs. It reads all of standard input and prints only the answers,
 * so it passes under `--exact`. Where the judge can call a function, it passes under `--function` too.
 */
import { functionNameIn, PYTHON } from "@orecart/sandbox/program";
import Mustache from "mustache";
import type { AnswerType, Kind } from "./answer-types.ts";
import java from "./templates/Solution.java.mustache?raw";
import c from "./templates/solution.c.mustache?raw";
import cpp from "./templates/solution.cpp.mustache?raw";
import go from "./templates/solution.go.mustache?raw";
import js from "./templates/solution.js.mustache?raw";
import py from "./templates/solution.py.mustache?raw";
import rs from "./templates/solution.rs.mustache?raw";
import stub from "./templates/stub.ts.mustache?raw";

export type Signature = { entry: string; noun: string; answers: AnswerType[] };

/** For each kind of answer, its type in a language and a value of that type. */
type Types = Record<Kind, [type: string, blank: string]>;

const JAVASCRIPT: Types = {
  whole: ["", "0"],
  fraction: ["", "0"],
  text: ["", '""'],
  boolean: ["", "false"],
  json: ["", "null"],
};

const STARTERS: Record<string, { template: string; types: Types; isTyped?: boolean }> = {
  "solution.ts": { template: js, types: JAVASCRIPT, isTyped: true },
  "solution.js": { template: js, types: JAVASCRIPT },
  "solution.py": {
    template: py,
    types: {
      whole: ["int", "0"],
      fraction: ["float", "0.0"],
      text: ["str", '""'],
      boolean: ["bool", "False"],
      json: ["object", "None"],
    },
  },
  "Solution.java": {
    template: java,
    types: {
      whole: ["long", "0"],
      fraction: ["double", "0.0"],
      text: ["String", '""'],
      boolean: ["boolean", "false"],
      json: ["Object", "null"],
    },
  },
  "solution.go": {
    template: go,
    types: {
      whole: ["int64", "0"],
      fraction: ["float64", "0"],
      text: ["string", '""'],
      boolean: ["bool", "false"],
      json: ["any", "nil"],
    },
  },
  "solution.rs": {
    template: rs,
    types: {
      whole: ["i64", "0"],
      fraction: ["f64", "0.0"],
      text: ["String", "String::new()"],
      boolean: ["bool", "false"],
      json: ["String", "String::new()"],
    },
  },
  "solution.c": {
    template: c,
    types: {
      whole: ["long long", "0"],
      fraction: ["double", "0.0"],
      text: ["const char *", '""'],
      boolean: ["bool", "false"],
      json: ["const char *", '""'],
    },
  },
  "solution.cpp": {
    template: cpp,
    types: {
      whole: ["long long", "0"],
      fraction: ["double", "0.0"],
      text: ["std::string", '""'],
      boolean: ["bool", "false"],
      json: ["std::string", '""'],
    },
  },
};

export function starterFiles(signature: Signature): Map<string, string> {
  return new Map(
    Object.entries(STARTERS).map(([name, { template, types, isTyped }]) => [
      name,
      render(template, signature, types, isTyped),
    ]),
  );
}

/** What the page's editor opens on. */
export function stubOf(signature: Signature): string {
  return render(stub, signature, JAVASCRIPT, true);
}

export function declarationOf({ entry, answers }: Signature): string {
  return `function ${entry}(rows: string[]): ${returnTypeOf(answers)}`;
}

function returnTypeOf(answers: AnswerType[]): string {
  if (answers.length === 1) return answers[0].typeScript;
  return `{ ${answers.map(({ name, typeScript }) => `${name}: ${typeScript}`).join("; ")} }`;
}

function render(template: string, signature: Signature, types: Types, isTyped = false): string {
  const answers = signature.answers.map(({ name, kind, typeScript }, index) => {
    const [type, usual] = types[kind];
    const blank = types === JAVASCRIPT && kind === "json" ? blankIn(typeScript) : usual;
    return { name, type, blank, index, comma: index > 0 ? ", " : "", [kind]: true };
  });
  const view = {
    ...signature,
    answers,
    // A template uses `one` if there is a single answer, which the function returns as it is.
    one: answers.length === 1 && answers[0],
    names: answers.length === 1 ? "the answer" : answers.map(({ name }) => name).join(" and "),
    hasJson: signature.answers.some(({ kind }) => kind === "json"),
    snakeEntry: functionNameIn(PYTHON, signature.entry),
    declaration: isTyped ? declarationOf(signature) : `function ${signature.entry}(rows)`,
  };
  return Mustache.render(template, view, {}, { escape: String, tags: ["<%", "%>"] });
}

/** A value of a TypeScript type that is a union, a list or an object. */
function blankIn(type: string): string {
  if (type.endsWith("null")) return "null";
  if (type.endsWith("[]")) return "[]";
  if (type.endsWith(">")) return "{}";
  return type.includes("number") ? "0" : '""';
}
