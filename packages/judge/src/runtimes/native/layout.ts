/** Where a learner's files stand in the scratch folder. */
import { posix } from "node:path";
import type { Program } from "../../candidates/program.ts";
import type { SourceLine } from "../runtime.ts";
import type { Files } from "./confine/pack.ts";

export const WORK = "work";
const LONGEST_NAME = 60;

export class Layout {
  /** Of each of the program's files, from the scratch folder. */
  readonly paths: string[];
  readonly entry: string;
  /** The entry's, where the solution is run. */
  readonly folder: string;

  constructor(
    readonly program: Program,
    readonly entryIndex: number,
  ) {
    this.paths = program.files.map(({ path }) => placeOf(path));
    this.entry = this.paths[entryIndex];
    this.folder = posix.dirname(this.entry);
  }

  /** The files whose place matches, or those of the given names. */
  files(wanted: RegExp | readonly string[]): Record<string, string> & Files {
    const names = new Set(wanted instanceof RegExp ? [] : wanted);
    const chosen = this.program.files.flatMap(({ path, text }, index) => {
      const place = this.paths[index];
      return (wanted instanceof RegExp ? wanted.test(place) : names.has(path)) ? [[place, text]] : [];
    });
    return Object.fromEntries(chosen);
  }

  /** The way from the solution's working folder to a place in the scratch folder. */
  reach(place: string): string {
    return `./${posix.relative(`/${this.folder}`, `/${place}`)}`;
  }

  /** The entry's folder and each above it, nearest first. */
  get ancestors(): string[] {
    const parts = this.folder.split("/");
    return parts.map((_, up) => parts.slice(0, parts.length - up).join("/"));
  }

  /** `path` is a place, as a compiler or a harness gives it. */
  lineAt(path: string | undefined, line: number | string | undefined): SourceLine | undefined {
    const file = this.paths.indexOf(posix.normalize(path ?? ""));
    return file >= 0 && Number(line) >= 1 ? { file, line: Number(line) } : undefined;
  }
}

/** Names come from archives, and may be anything. Compilers go by the ending, which mail filters make people hide. */
function placeOf(path: string): string {
  const parts = path
    .replace(/\.(py|rs|c|cc|cpp|cxx|h|hpp)\.txt$/i, ".$1")
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .map((part) => [...part.replace(/\p{Cc}/gu, "_")].slice(-LONGEST_NAME).join(""));
  return [WORK, ...(parts.length > 0 ? parts : ["solution"])].join("/");
}
