/** A record of a site's export is one submission: its source, and perhaps an id, a learner, a language and a time. */

import { formatBytes, shortened } from "@orecart/messages";
import { isoTimeOf } from "../times.ts";
import type { Learner, LearnerFile } from "./learner.ts";

/** A record has `fields`, or a `problem` that says why they cannot be trusted. */
export type SiteRecord = { file: string; line: number; fields?: Record<string, unknown>; problem?: string };

/** For each ending, the names that sites give its language, and what marks its code where no name is given. */
const LANGUAGES: [ending: string, name: RegExp, code: RegExp][] = [
  ["ipynb", /^(?:ipynb|jupyter|notebook)/, /^\s*\{\s*"cells"/],
  ["cpp", /^(?:c\+\+|cpp|cxx|cc\b|g\+\+|clang\+\+)/, /^\s*#\s*include\b/m],
  ["c", /^(?:c(?![a-z#+])|gcc|clang)/, /^\s*#\s*include\s*<\w+\.h>/m],
  [
    "java",
    /^(?:java(?!script)|openjdk)/,
    /\b(?:class|record)\s+\w+[\s\S]*\b(?:static|public|void)\s+[\w<>[\]]+[\s(]/,
  ],
  ["go", /^go(?:lang)?(?![a-z])/, /^package main\b/m],
  ["rs", /^(?:rust|rs\b)/, /\bfn\s+\w+\s*[(<]/],
  [
    "py",
    /^(?:c?python(?!\s*2)|pypy(?!\s*2)|py3?\b)/,
    /^\s*(?:def \w+\(|import \w+\s*$|from \S+ import )|\b(?:print|input)\(/m,
  ],
  ["ts", /^(?:typescript|ts\b|deno|bun\b)/, /\bfunction\b|=>|\bconsole\.|\brequire\(|^export /m],
  ["js", /^(?:javascript|js\b|node|ecmascript)/, /(?!)/],
];

export const SOURCE_KEYS = ["source", "code"];

/** Returns the value of the first of these keys that the record has, in any letter case. */
function fieldOf(fields: Record<string, unknown> = {}, ...names: string[]): unknown {
  const keys = Object.keys(fields);
  const values = names.map((name) => fields[keys.find((key) => key.trim().toLowerCase() === name) ?? ""]);
  return (
    values.find((value) => value !== undefined && value !== null && value !== "") ??
    values.find((value) => value === "")
  );
}

const textOf = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : "";

/** `given` is the time as the record has it. */
export function learnerOfRecord(record: SiteRecord, maxSourceSize: number): Learner & { given?: string } {
  const { file, line, fields } = record;
  const id = textOf(fieldOf(fields, "id")) || String(line);
  const given = textOf(fieldOf(fields, "time"));
  const holder = `${file}#${id}`;
  return {
    name: textOf(fieldOf(fields, "learner", "user")) || id,
    id: "",
    files: filesOf(record, maxSourceSize).map((each) => ({ ...each, label: holder, holder })),
    notes: [],
    time: isoTimeOf(given),
    given: given || undefined,
  };
}

function filesOf(
  { line, fields, problem }: SiteRecord,
  maxSourceSize: number,
): Pick<LearnerFile, "path" | "text" | "problem">[] {
  const refuse = (cause: string) => [{ path: `line ${line}`, problem: cause }];
  const text = fieldOf(fields, ...SOURCE_KEYS);
  if (problem) return refuse(problem);
  if (typeof text !== "string") return refuse("the record has no text under source or code");
  if (Buffer.byteLength(text) > maxSourceSize)
    return refuse(`the source is over ${formatBytes(maxSourceSize)}; raise the limit with --max-source-size`);
  if (text.trim() === "") return [{ path: "source", text }];
  const given = textOf(fieldOf(fields, "language"));
  const name = given.toLowerCase().replace(/^(?:gnu|ms|ansi)\s+|^\./, "");
  // With no name to go by, the source is tried in every language that it could be in.
  const fitting = name
    ? LANGUAGES.filter(([, names]) => names.test(name)).slice(0, 1)
    : LANGUAGES.filter(([, , code]) => code.test(text));
  if (fitting.length > 0) return fitting.map(([ending]) => ({ path: `solution.${ending}`, text }));
  return refuse(
    given
      ? `the judge cannot run ${shortened(given, 40)}`
      : "the record names no language, and its source shows none",
  );
}
