/** The files and the ways worth trying, the likeliest first. */
import { FORMS, LINE_ENDS, partArguments } from "../forms/arguments.ts";
import { looksLikeSolution } from "../program/contents.ts";
import { OwnFiles } from "../program/imports.ts";
import { byLikelihood, isBuiltName, isDraftName, isSettingsName, isTestName } from "../program/names.ts";
import type { Program, SourceFile } from "../program/program.ts";
import { type Callable, INPUT_PATH, type Runtime } from "../runtime/runtime.ts";
import { isWithoutLineEnds, type Way } from "./way.ts";

const MOST_ENTRIES = 60;
const MOST_FUNCTIONS = 8;
const HELPER = /(?:^|\/)(?:utils?|helpers?|lib|common|shared)\b/i;
const TAKES_ARGUMENTS = /\b(?:argv|args|parseArgs|argparse|commander|yargs)\b/;
const LIKELY_FUNCTIONS = [/part|task|star|^p\d/i, /solve|solution|answer|result|default$|main|run|day|^go/i];

/** A helper is tried too, but is never blamed for not being the solution. */
export type Entry = { entry: number; isHelper: boolean };

/** `clues` mark the puzzle's files in a repository that has other days. */
export function entriesOf(
  { files }: Program,
  runtime: Runtime,
  entry?: string,
  clues: readonly string[] = [],
): Entry[] {
  const narrow = (some: SourceFile[], keep: (file: SourceFile) => boolean) =>
    some.some(keep) ? some.filter(keep) : some;
  let code = files.filter((file) => runtime.isEntry(file) && file.text.trim() !== "");
  for (const isAside of [isTestName, isSettingsName, isBuiltName])
    code = narrow(code, ({ path }) => !isAside(path));
  const isSolution = new Set(code.filter((file) => looksLikeSolution(file, entry)));
  if ([...isSolution].some(({ path }) => !isDraftName(path)))
    code = code.filter(({ path }) => !isDraftName(path));

  const dayOf = ({ path }: SourceFile) =>
    /(?<!part[-_ ]?|\bp|\d)\d\d?(?!\d)/i.exec(path)?.[0].replace(/^0/, "") ?? "";
  const isClued = (file: SourceFile) =>
    clues.some((clue) =>
      /^\d+$/.test(clue) ? dayOf(file) === clue : file.path.toLowerCase().includes(clue),
    );
  if (code.some((file) => Number(dayOf(file)) > 2 || /day/i.test(file.path))) code = narrow(code, isClued);

  const own = new OwnFiles(files);
  const imported = new Set(code.slice(0, 10 * MOST_ENTRIES).flatMap((file) => own.importedBy(file)));
  const isHelper = (file: SourceFile) =>
    imported.has(file) || (HELPER.test(file.path) && !isSolution.has(file));
  const ranked = byLikelihood(code, entry, [isHelper, (file) => !isSolution.has(file)]).slice(
    0,
    MOST_ENTRIES,
  );
  return ranked.map((file, rank) => ({ entry: files.indexOf(file), isHelper: rank > 0 && isHelper(file) }));
}

/** Each list of arguments is tried with every kind of line end before the next. */
export function scriptWays({ files }: Program, entry: number, answers: number, hasExamples: boolean): Way[] {
  const parts = answers > 1 ? Array.from({ length: answers }, (_, index) => String(index + 1)) : [];
  const reached = new OwnFiles(files).reachedFrom(files[entry]).map(({ file }) => file.text);
  const flag = (names: string) => new RegExp(`--(?:${names})\\b`).exec(reached.join("\n"))?.[0];
  const [fileFlag, partFlag] = [flag("file|input|path"), flag("part") ?? "--part"];
  const input = fileFlag ? [fileFlag, INPUT_PATH] : [INPUT_PATH];
  const spelled = (part: string) =>
    [`p${part}`, `part${part}`].flatMap((word) =>
      reached.some((text) => text.includes(`"${word}"`) || text.includes(`'${word}'`)) ? [[word]] : [],
    );
  const others = [
    [],
    ...(fileFlag ? [input] : []),
    ...parts.flatMap((part) => [
      [...input, partFlag, part],
      [INPUT_PATH, part],
      [part],
      ...spelled(part),
      [part, INPUT_PATH],
    ]),
  ];
  const lists = [[INPUT_PATH], ...(reached.some((text) => TAKES_ARGUMENTS.test(text)) ? others : [])];
  return (hasExamples ? [false, true] : [false]).flatMap((replacesExamples) =>
    lists.flatMap((args) => LINE_ENDS.map((ends) => ({ entry, ends, args, replacesExamples }))),
  );
}

export function functionWays(entry: number, functions: readonly Callable[], answers: number): Way[] {
  const rank = ({ name }: Callable) => {
    const index = LIKELY_FUNCTIONS.findIndex((pattern) => pattern.test(name.replace(/^.*[.#](?=\D)/, "")));
    return index < 0 ? LIKELY_FUNCTIONS.length : index;
  };
  const likely = functions.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_FUNCTIONS);
  const parts =
    answers > 1 ? Array.from({ length: answers }, (_, answer) => partArguments(answer)).flat() : [];
  const forms = [...FORMS.keys(), "path" as const];
  const calls = likely.flatMap(({ name, arity }) => {
    const plain = forms.map((form) => ({ name, form }));
    const own = [
      ...(arity === 0 ? [{ name, form: "nothing" as const }] : []),
      ...(arity === 0 && name.includes("#") ? plain.map((call) => ({ ...call, isForInstance: true })) : []),
      ...plain,
    ];
    const shapes = arity > 1 ? plain : [{ name, form: "nothing" as const }, ...plain.slice(0, 2)];
    const told =
      rank({ name, arity }) === 0 && arity < 2
        ? []
        : shapes.flatMap((call) => parts.map((part) => ({ ...call, part })));
    return [
      ...own.map((call, order) => ({ call, order })),
      ...told.map((call) => ({ call, order: forms.length * 3 })),
    ];
  });
  // Each function gets its likeliest form before any gets an unlikely one.
  const ordered = calls.sort((a, b) => a.order - b.order).map(({ call }) => call);
  return LINE_ENDS.flatMap((ends, index) =>
    ordered
      .filter(({ form }) => index === 0 || !isWithoutLineEnds(form))
      .map((call) => ({ entry, ends, args: [INPUT_PATH], call })),
  );
}
