/** The protocols that are worth trying on a file, the usual ones first. */

import { type Callable, INPUT_PATH } from "@orecart/sandbox";
import type { Program } from "@orecart/sandbox/program";
import { ImportResolver } from "@orecart/sandbox/program";
import { FORMS, LINE_ENDS, partArguments, SIZES, type Size } from "./arguments.ts";
import { type FunctionCall, type Protocol, promisedAnswer, seesLineEnds } from "./protocol.ts";

const MOST_FUNCTIONS = 8;
const TAKES_ARGUMENTS =
  /\b(?:argv|(?<!String\[\] |String\.\.\. )args|Args|parseArgs|argparse|unittest|commander|yargs|flag\.Parse)\b/;
const GO_FLAG = /\bflag\.\w+\((?:&[\w.]+, *)?"(\w+)"/g;
/** Names for the function of one part, and then names for that of a whole solution. */
const SOLUTION_NAMES = [/part|task|star|^p\d/i, /solve|solution|answer|result|default$|main|run|day|^go/i];

function rankOf(name: string): number {
  const index = SOLUTION_NAMES.findIndex((pattern) => pattern.test(name.replace(/^.*[.#](?=\D)/, "")));
  return index < 0 ? SOLUTION_NAMES.length : index;
}

export const isNamedAsSolution = (name: string) => rankOf(name) < SOLUTION_NAMES.length;

/** Each list of arguments is tried with every kind of line end before the next. */
export function scriptProtocols(
  { files }: Program,
  entry: number,
  answers: number,
  hasExamples: boolean,
): Protocol[] {
  const parts = answers > 1 ? Array.from({ length: answers }, (_, index) => String(index + 1)) : [];
  const source = new ImportResolver(files)
    .reachedFrom(files[entry])
    .map(({ text }) => text)
    .join("\n");
  // Go names a flag without its dashes.
  const goFlags = Array.from(source.matchAll(GO_FLAG), ([, name]) => `--${name}`).join(" ");
  const flag = (names: string) => new RegExp(`--(?:${names})\\b`).exec(`${source} ${goFlags}`)?.[0];
  const [fileFlag, partFlag] = [flag("file|input|path"), flag("part") ?? "--part"];
  const input = fileFlag ? [fileFlag, INPUT_PATH] : [INPUT_PATH];
  const spelled = (part: string) =>
    [`p${part}`, `part${part}`].filter(
      (word) => source.includes(`"${word}"`) || source.includes(`'${word}'`),
    );
  const others = [
    [],
    ...(fileFlag ? [input] : []),
    ...parts.flatMap((part) => [
      // Go stops reading flags at the first argument that is none.
      goFlags ? [partFlag, part, ...input] : [...input, partFlag, part],
      ...[flag(`p${part}|part${part}`) ?? []].flat().map((own) => [own, ...input]),
      [INPUT_PATH, part],
      [part],
      ...spelled(part).map((word) => [word]),
      [part, INPUT_PATH],
    ]),
  ];
  const lists = [[INPUT_PATH], ...(TAKES_ARGUMENTS.test(source) ? others : [])];
  return (hasExamples ? [false, true] : [false]).flatMap((replacesExamples) =>
    lists.flatMap((args) => LINE_ENDS.map((ends) => ({ entry, ends, args, replacesExamples }))),
  );
}

/** A script that has failed on a bare grid may want its size first. */
export function sizedProtocols(entry: number): Protocol[] {
  return (Object.keys(SIZES) as Size[]).map((size) => ({
    entry,
    ends: LINE_ENDS[1],
    args: [INPUT_PATH],
    size,
  }));
}

export function functionProtocols(
  { files }: Program,
  entry: number,
  functions: readonly Callable[],
  answers: number,
): Protocol[] {
  const parts = functions.filter(({ name }) => promisedAnswer(name) !== undefined);
  // What a part's helper returns is not what the part claims.
  const isHelper = ({ name }: Callable) =>
    promisedAnswer(name) === undefined && parts.some((part) => calls(files[entry].text, part.name, name));
  const likely = functions
    .filter((callable) => !isHelper(callable))
    .sort((a, b) => rankOf(a.name) - rankOf(b.name))
    .slice(0, MOST_FUNCTIONS);

  const forms = [...FORMS.keys(), "path" as const];
  const partValues = answers > 1 ? Array.from({ length: answers }, (_, at) => partArguments(at)).flat() : [];
  const turns = likely.flatMap(({ name, arity }) => {
    const plain = forms.map((form): FunctionCall => ({ name, form }));
    const bare: FunctionCall = { name, form: "nothing" };
    const onInstance = name.includes("#") ? plain.map((call) => ({ ...call, isForInstance: true })) : [];
    const own = arity === 0 ? [bare, ...onInstance, ...plain] : plain;
    const mayTakePart = arity > 1 ? plain : rankOf(name) === 0 ? [] : [bare, ...plain.slice(0, 2)];
    return [
      ...own.map((call, turn) => ({ call, turn })),
      ...mayTakePart.flatMap((call) =>
        partValues.map((part) => ({ call: { ...call, part }, turn: Infinity })),
      ),
    ];
  });
  // Each function gets its most usual form before any gets a rare one.
  const ordered = turns.sort((a, b) => a.turn - b.turn || 0).map(({ call }) => call);
  return LINE_ENDS.flatMap((ends, index) =>
    ordered
      .filter((call) => index === 0 || (seesLineEnds({ call }) && ends.last !== "\n\n"))
      .map((call) => ({ entry, ends, args: [INPUT_PATH], call })),
  );
}

/** Whether the function `caller` calls `callee`. Its body is taken to end where a line is next not indented. */
function calls(source: string, caller: string, callee: string): boolean {
  const [from, to] = [caller, callee].map((name) => /\w*$/.exec(name)?.[0]);
  const definition = new RegExp(
    String.raw`\b(?:def|function|const|let|var)\s+${from}\b(.*(?:\r?\n(?:[ \t].*)?)*)`,
  );
  return new RegExp(String.raw`(?<![\w.])${to}\(`).test(definition.exec(source)?.[1] ?? "");
}
