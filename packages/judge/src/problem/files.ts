/** Lists a package's files, in a folder or an archive, without keeping their contents in memory. */
import { closeSync, readdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { decodeText } from "@orecart/core/text";
import { causeOf } from "@orecart/messages";
import { DEFAULT_LIMITS, Listing, openNameless } from "@orecart/sources";
import * as v from "valibot";
import { parse } from "yaml";
import { type ProblemProgram, readStored, type StoredFile, withConstants } from "./problem.ts";

/** The parts of a package that judging needs. */
const NEEDED =
  /^(?:problem\.yaml$|\.timelimit$|domjudge-problem\.ini$|(?:data|submissions|include|graders?|static_validator|output_validators?)(?:\/|$))/;
/** The format has such files treated as if they were not there. */
const IGNORED = /(?:^(?!\.timelimit$)|\/)[.-]/;
/** No file of a package may be larger than this. */
const MOST_BYTES = 500 * 2 ** 20;
const MOST_DEPTH = 20;

export class PackageFiles {
  constants: Record<string, string> = {};

  private constructor(
    private readonly byPath: Map<string, StoredFile>,
    readonly close: () => void = () => {},
  ) {}

  static async open(path: string): Promise<PackageFiles> {
    if (statSync(path).isDirectory()) return new PackageFiles(new Map(walk(realpathSync(path), "")));
    const fd = openNameless();
    try {
      return new PackageFiles(await unpack(path, fd), () => closeSync(fd));
    } catch (error) {
      closeSync(fd);
      throw error;
    }
  }

  get(path: string): StoredFile | undefined {
    return this.byPath.get(path);
  }

  /** The files below a folder, by their paths from it, in the format's order. */
  below(folder: string): [string, StoredFile][] {
    return [...this.byPath]
      .flatMap(([path, file]): [string, StoredFile][] =>
        path.startsWith(`${folder}/`) ? [[path.slice(folder.length + 1), file]] : [],
      )
      .sort(([a], [b]) => (a.replaceAll("/", "\0") < b.replaceAll("/", "\0") ? -1 : 1));
  }

  /** Each file or folder directly in `folder`, as a program. */
  programsIn(folder: string): ProblemProgram[] {
    const names = new Set(this.below(folder).map(([path]) => path.split("/")[0]));
    return [...names].map((name) => this.programAt(`${folder}/${name}`));
  }

  /** A file that is not text, such as a compiled program that was left there, is no part of it. */
  programAt(name: string): ProblemProgram {
    const single = this.get(name);
    const files = (single ? [[posix.basename(name), single] as const] : this.below(name)).flatMap(
      ([path, file]) => {
        try {
          return { path, text: withConstants(decodeText(readStored(file)), this.constants) };
        } catch {
          return [];
        }
      },
    );
    return { name, files };
  }

  /** Reads a YAML file, which may be missing or empty. It throws an error that names the file and the key. */
  yaml<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> {
    const file = this.get(path);
    try {
      const value = file && parse(withConstants(decodeText(readStored(file)), this.constants));
      const result = v.safeParse(schema, value ?? {});
      if (result.success) return result.output;
      const [issue] = result.issues;
      throw new Error(`${v.getDotPath(issue) ?? "it"} is ${issue.received}; expected ${issue.expected}`);
    } catch (error) {
      throw new Error(`${path}: ${causeOf(error).split("\n")[0]}`);
    }
  }
}

function* walk(root: string, folder: string): Generator<[string, StoredFile]> {
  if (folder.split("/").length > MOST_DEPTH)
    throw new Error(`${folder} is more than ${MOST_DEPTH} folders deep`);
  for (const name of readdirSync(join(root, folder))) {
    const relative = posix.join(folder, name);
    if (IGNORED.test(relative) || !NEEDED.test(relative)) continue;
    const path = realpathSync(join(root, relative));
    // A validator is shown the files of a case, so a link must not lead to one of the teacher's own.
    if (!path.startsWith(root + sep)) throw new Error(`${relative} is a link that leads out of the package`);
    const stats = statSync(path);
    if (stats.isDirectory()) yield* walk(root, relative);
    else if (stats.size > MOST_BYTES) throw new Error(`${relative} is over 500 MiB`);
    else if (stats.isFile()) yield [relative, { path, size: stats.size }];
  }
}

/** Writes every member to one file. The package is the folder with the problem.yaml that is nearest the top. */
async function unpack(archive: string, fd: number): Promise<Map<string, StoredFile>> {
  const members = new Map<string, StoredFile | Error>();
  const options = { ...DEFAULT_LIMITS, maxFileSize: MOST_BYTES, maxDepth: 1, eager: true, splitLines: false };
  let offset = 0;
  for await (const batch of new Listing([archive], options).entries()) {
    for (const entry of batch) {
      if (entry.kind === "fault" && entry.name === archive) throw new Error(entry.message);
      if (entry.kind === "fault") members.set(entry.name, new Error(entry.message));
      if (entry.kind !== "bytes") continue;
      writeFileSync(fd, entry.bytes);
      members.set(entry.name, { fd, offset, size: entry.bytes.length });
      offset += entry.bytes.length;
    }
  }
  const roots = [...members.keys()].flatMap((name) => /^(.*\/)problem\.yaml$/.exec(name)?.[1] ?? []);
  const [root = "", rival] = roots.sort((a, b) => a.length - b.length);
  if (rival !== undefined && !rival.startsWith(root))
    throw new Error(`it holds more than one problem, in ${root} and ${rival}`);
  const files = new Map<string, StoredFile>();
  for (const [name, member] of members) {
    const relative = name.slice(root.length);
    if (!name.startsWith(root) || IGNORED.test(relative) || !NEEDED.test(relative)) continue;
    if (member instanceof Error) throw new Error(`${relative}: ${member.message}`);
    files.set(relative, member);
  }
  return files;
}
