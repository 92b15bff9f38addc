/** Where a learner's files stand in the scratch folder. */
import { posix } from "node:path";
import type { Files } from "../confine/archive.ts";
import type { Program } from "../program/program.ts";
import type { SourceLine } from "../runtime.ts";

/** The folder inside the scratch folder that holds the learner's files. */
export const WORK = "work";
/** Each part of a path is cut to its last 60 characters, so that it fits a file system's limit of 255 bytes. */
const LONGEST_NAME = 60;

export class ScratchLayout {
  /** The path of each of the program's files, relative to the scratch folder. */
  readonly paths: string[];
  readonly entry: string;
  /** The entry's folder, in which the solution is run. */
  readonly folder: string;

  constructor(
    readonly program: Program,
    readonly entryIndex: number,
  ) {
    this.paths = program.files.map(({ path }) => scratchPathOf(path));
    this.entry = this.paths[entryIndex];
    this.folder = posix.dirname(this.entry);
  }

  /** Returns the files whose path in the scratch folder matches a pattern, or whose original path is in a list. */
  files(wanted: RegExp | readonly string[]): Record<string, string> & Files {
    const names = new Set(wanted instanceof RegExp ? [] : wanted);
    const chosen = this.program.files.flatMap(({ path, text }, index) => {
      const scratchPath = this.paths[index];
      return (wanted instanceof RegExp ? wanted.test(scratchPath) : names.has(path))
        ? [[scratchPath, text]]
        : [];
    });
    return Object.fromEntries(chosen);
  }

  /** Turns a path in the scratch folder into one relative to the solution's working folder. */
  relativePath(scratchPath: string): string {
    return `./${posix.relative(`/${this.folder}`, `/${scratchPath}`)}`;
  }

  /** The entry's folder and each above it, nearest first. */
  get ancestors(): string[] {
    const parts = this.folder.split("/");
    return parts.map((_, up) => parts.slice(0, parts.length - up).join("/"));
  }

  /** Finds the learner's line behind a path in the scratch folder, as a compiler or a harness reports it. */
  readonly lineAt = (path: string, line: number): SourceLine | undefined => {
    const file = this.paths.indexOf(posix.normalize(path));
    return file >= 0 && line >= 1 ? { file, line } : undefined;
  };
}

/**
 * Makes a safe path of a name, which comes from an archive and may be anything. People add `.txt` to get past mail
 * filters, and it is removed because compilers go by the extension.
 */
function scratchPathOf(path: string): string {
  const parts = path
    .replace(/\.(py|java|go|rs|c|cc|cpp|cxx|h|hpp)\.txt$/i, ".$1")
    .replace(/\.py3$/, ".py")
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .map((part) => [...part.replace(/\p{Cc}/gu, "_")].slice(-LONGEST_NAME).join(""));
  return [WORK, ...(parts.length > 0 ? parts : ["solution"])].join("/");
}

/** Turns a path that a launcher printed, which is absolute or relative to the working `folder`, into one in the scratch folder. */
export function pathInScratch(path: string, folder: string): string {
  return path.startsWith("/")
    ? posix.normalize(path).replace(new RegExp(`^.*?/(?=${WORK}/)`), "")
    : posix.join(folder, path);
}
