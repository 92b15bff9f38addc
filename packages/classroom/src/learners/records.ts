/** A record of a site's export is one submission: its source, and perhaps an id, a learner, a language and a time. */

import { formatBytes, shortened } from "@orecart/messages";
import { columnKey } from "@orecart/sources";
import type { Learner, LearnerFile } from "./learner.ts";
import { handInOf } from "./times.ts";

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
    /^(?:(?:c?python|pypy)(?![\s(_v-]*2)|py3?\b)/,
    /^\s*(?:def \w+\(|import \w+\s*$|from \S+ import )|\b(?:print|input)\(/m,
  ],
  ["ts", /^(?:typescript|ts\b|deno|bun\b)/, /\bfunction\b|=>|\bconsole\.|\brequire\(|^export /m],
  ["js", /^(?:javascript|js\b|node|ecmascript)/, /(?!)/],
];

/** The names that sites give each key, the surest first. They are compared as `columnKey` spells them. */
const KEYS = {
  source: ["source", "code", "sourcecode"],
  id: ["id", "submissionid", "token"],
  learner: ["learner", "user", "username", "userid", "team", "teamid"],
  language: ["language", "lang", "languageid"],
  // Some judges use `time` for how long a solution ran.
  time: ["submittedat", "submittime", "createdat", "timestamp", "time"],
  "file name": ["filename"],
};
type Role = keyof typeof KEYS;

export const isSourceKey = (title: string) => KEYS.source.includes(columnKey(title));

/** The record's key for a role: the first that has a value, or else one that is empty. */
function keyOf(fields: Record<string, unknown> = {}, role: Role): string | undefined {
  const keys = KEYS[role].flatMap((name) => Object.keys(fields).filter((key) => columnKey(key) === name));
  return keys.find((key) => (fields[key] ?? "") !== "") ?? keys.find((key) => fields[key] === "");
}

function fieldOf(fields: Record<string, unknown> | undefined, role: Role): unknown {
  const value = fields?.[keyOf(fields, role) ?? ""];
  // A language or a user may be an object of its own.
  return typeof value === "object" && value !== null ? (value as { name?: unknown }).name : value;
}

/** Says which of a record's keys are taken for what, as in `username as the learner`. */
export function rolesIn({ fields }: SiteRecord): string[] {
  return (Object.keys(KEYS) as Role[]).flatMap((role) => {
    const key = keyOf(fields, role);
    return key === undefined ? [] : `${key} as the ${role}`;
  });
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
    name: textOf(fieldOf(fields, "learner")) || id,
    id: "",
    files: filesOf(record, maxSourceSize).map((each) => ({ ...each, label: holder, holder })),
    notes: [],
    ...handInOf(given),
    given: given || undefined,
  };
}

function filesOf(
  { line, fields, problem }: SiteRecord,
  maxSourceSize: number,
): Pick<LearnerFile, "path" | "text" | "problem">[] {
  const refuse = (cause: string) => [{ path: `line ${line}`, problem: cause }];
  const text = fieldOf(fields, "source");
  if (problem) return refuse(problem);
  if (typeof text !== "string") return refuse("the record has no text under source or code");
  if (Buffer.byteLength(text) > maxSourceSize)
    return refuse(`the source is over ${formatBytes(maxSourceSize)}; raise the limit with --max-source-size`);
  if (text.trim() === "") return [{ path: "source", text }];
  const encoding = encodingLeftIn(text);
  if (encoding) return refuse(`the source is still ${encoding}; export it as plain text`);
  const given =
    textOf(fieldOf(fields, "language")) || (/\.(\w+)$/.exec(textOf(fieldOf(fields, "file name")))?.[1] ?? "");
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

/** How an export's own encoding shows in source that was not decoded, and so has no space or bracket. */
const ENCODINGS: [name: string, pattern: RegExp][] = [
  ["in hexadecimal", /^(?:\\x|0x)?(?:[\da-f]{2}){8,}$/i],
  ["in base64", /^(?:data:[^,]*,)?[A-Za-z\d+/_-]{16,}={0,2}$/],
  ["URL-encoded", /^[^\s]*%(?:0A|20|28)[^\s]*$/i],
];

function encodingLeftIn(source: string): string | undefined {
  const text = source.trim();
  const isOneWord = !/[ \t(]/.test(text);
  const [name] =
    (isOneWord && ENCODINGS.find(([, pattern]) => pattern.test(text.replace(/\r?\n/g, "")))) || [];
  if (name) return name;
  // In a program of one line, an escape stands only inside a string.
  const outsideStrings = text.replace(/(?<!\\)(["'`/])(?:\\.|(?!\1).)*\1/g, "");
  if (!text.includes("\n") && (outsideStrings.includes("\\n") || /^(["']).*\\n.*\1$/.test(text)))
    return "escaped, with \\n for each line end";
  if (!text.includes("\n") && /\\(?:"|u00[23])/.test(outsideStrings)) return "escaped as JSON";
  if (!text.includes("\n") && /<br ?\/?>/i.test(outsideStrings))
    return "in HTML, with <br> for each line end";
  if (/\\u003[ce]/.test(text) && !/[<>]/.test(text)) return "escaped as JSON";
  return /&(?:lt|gt|quot);/.test(text) && !/[<>"]/.test(text) ? "escaped as HTML" : undefined;
}
