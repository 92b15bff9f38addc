/** A learner's Go packages as the compiler is given them. No edit moves a line. */
import { posix } from "node:path";
import type { ScratchLayout } from "../../native/layout.ts";
import { GO_MAIN } from "../../program/languages.ts";
import type { Fault } from "../../runtime.ts";
import HARNESS from "./harness.go?raw";

/** `files` are keyed by their paths in the scratch folder. */
export type GoPackage = { importPath: string; files: Record<string, string>; imports: string[] };

const COMMENT = /^\s*\/\/.*|\/\*[\s\S]*?\*\//gm;
/** Matches one import, or a list of them in brackets. */
const IMPORTS = /^import\s*(?:\([^)]*\)|.*)/gm;
/** Matches a file that `go build` leaves out: a test, or one that asks for a tag of its author's. */
const LEFT_OUT = {
  name: /_(?:test|windows|darwin)\.go$/,
  text: /^\/\/go:build +(?!!|linux|unix|go1)\w+\s*$/m,
};

/** Functions that take a file's name or sleep, each with the function of the harness that wraps it. */
const READERS: [RegExp, string][] = [
  [/(?<![\w.])(?:os\.Open|(?:os|ioutil)\.ReadFile)(?=\()/g, "orecartReading"],
  [/(?<![\w.])os\.Stat(?=\()/g, "orecartLooking"],
  [/(?<![\w.])os\.OpenFile(?=\()/g, "orecartOpening"],
  [/(?<![\w.])time\.Sleep(?=\()/g, "orecartSleeping"],
];
/** Matches an embedded variable, and captures its file, all that stands before its name, its name and its type. */
const EMBEDDED =
  /\/\/go:embed +["`]?([^\s"`]+).*(\s+(?:\/\/.*\s+)*(?:var +)?)(\w+) +(string|\[\]byte|embed\.FS)/g;

/** The entry's package and the learner's own that it imports, each after those that it needs. */
export function packagesOf(layout: ScratchLayout, standard: ReadonlySet<string>): GoPackage[] | Fault {
  const sources = layout.files(/\.go$/i);
  const folders = [...new Set(Object.keys(sources).map((path) => posix.dirname(path)))];
  const packages: GoPackage[] = [];
  const seen = new Set<string>();

  function add(importPath: string, folder: string): Fault | undefined {
    const files = filesOf(sources, folder, importPath === "main" ? layout.entry : undefined);
    const imports = [...new Set(Object.values(files).flatMap(importsOf))];
    for (const name of imports.filter((each) => !standard.has(each))) {
      if (seen.has(name)) continue;
      seen.add(name);
      const own = folderOf(name, folders, layout);
      const message = `needs the package ${name}; it was not handed in, and the judge has only Go's standard library`;
      const fault: Fault | undefined = own ? add(name, own) : { kind: "compile-error", message };
      if (fault) return fault;
    }
    packages.push({ importPath, files, imports });
    return undefined;
  }
  return add("main", layout.folder) ?? packages;
}

/** The N of the version 1.N that go.mod asks for. It decides, for one thing, whether a loop shares its variable. */
export function languageVersionOf(layout: ScratchLayout): number | undefined {
  const manifests = layout.files(/\/go\.mod$/);
  const nearest = layout.ancestors.map((folder) => manifests[`${folder}/go.mod`]).find(Boolean);
  const [, minor] = /^go +1\.(\d+)/m.exec(nearest ?? "") ?? [];
  return minor === undefined ? undefined : Number(minor);
}

/** The files of one package, with the harness. Another file with a `main` is another program, and is left out. */
function filesOf(sources: Record<string, string>, folder: string, entry?: string): Record<string, string> {
  const nameOf = (text: string) => /^package +(\w+)/m.exec(text)?.[1];
  const own = Object.entries(sources).filter(
    ([path, text]) =>
      path === entry ||
      (posix.dirname(path) === folder &&
        (nameOf(text) === "main") === (entry !== undefined) &&
        !(LEFT_OUT.name.test(path) || LEFT_OUT.text.test(text) || GO_MAIN.test(text))),
  );
  const name = nameOf(own[0]?.[1] ?? "") ?? "main";
  return Object.fromEntries([
    ...own.map(([path, text]) => [path, withHarnessCalls(text, folder)]),
    [`${folder}/orecart_harness.go`, HARNESS.replace(/^package main$/m, `package ${name}`)],
  ]);
}

function importsOf(text: string): string[] {
  const lists = text.replace(COMMENT, "").match(IMPORTS) ?? [];
  return lists.flatMap((list) =>
    Array.from(list.replace(/\/\/.*/g, "").matchAll(/"([^"\s]+)"/g), ([, name]) => name),
  );
}

/** A go.mod says where its module's packages lie. Without one, it is the folder that the path's end names most fully. */
function folderOf(importPath: string, folders: string[], layout: ScratchLayout): string | undefined {
  const declared = Object.entries(layout.files(/\/go\.mod$/)).flatMap(([path, text]) => {
    const [, module] = /^module +"?([^\s"]+)/m.exec(text) ?? [];
    return `${importPath}/`.startsWith(`${module}/`)
      ? posix.dirname(path) + importPath.slice(module.length)
      : [];
  });
  const parts = importPath.split("/");
  const endings = parts.map((_, from) => `/${parts.slice(from).join("/")}`);
  const alike = endings.flatMap((ending) => folders.filter((folder) => folder.endsWith(ending)));
  return [...declared, ...alike].find((folder) => folders.includes(folder));
}

function withHarnessCalls(text: string, folder: string): string {
  const files = `orecartFolder(${JSON.stringify(folder)})`;
  const read = text.replace(EMBEDDED, (_, file, before, name, type) =>
    type === "embed.FS"
      ? `${before}${name}, _ = ${files}, embed.FS{}`
      : `${before}${name} = ${type}(${files}.embedded(${JSON.stringify(file)}))`,
  );
  return READERS.reduce((edited, [call, wrapper]) => edited.replace(call, `${wrapper}($&)`), read);
}
