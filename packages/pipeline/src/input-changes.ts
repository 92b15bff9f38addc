/**
 * Notices inputs that changed since a run began. The file system already stamps every write, rename and
 * deletion, so the first run pays nothing for this, and files it had not reached yet are covered too.
 */
import fs from "node:fs";
import { dirname, resolve, sep } from "node:path";
import type { OwnFiles } from "@orecart/sources";
import { identityOf, isStream, isSystemFile, stat } from "@orecart/sources";

export type InputStamp = {
  startedMs: number;
  /** The real path of each input argument. */
  targets: string[];
  /**
   * A digest of the names in each input folder that the run itself writes to. Writing changes a folder's time, so
   * these are compared by the names of their other files.
   */
  folders: Record<string, number>;
};

export function stampInputs(
  paths: string[],
  outputs: string[],
  own: OwnFiles,
  startedMs: number,
): InputStamp {
  const targets = paths.map(targetOf);
  const folders = outputs
    .map((output) => targetOf(dirname(output)))
    .filter((folder) => targets.some((target) => isWithin(folder, target)));
  return {
    startedMs,
    targets,
    folders: Object.fromEntries(folders.map((folder) => [folder, digestNames(folder, own)])),
  };
}

/** Describes the first input that has changed since the stamp, or returns undefined if none has. */
export function findChange(paths: string[], stamp: InputStamp, own: OwnFiles): string | undefined {
  const seen = new Set<string>();

  const visit = (path: Buffer): string | undefined => {
    let stats: ReturnType<typeof stat>;
    try {
      const link = fs.lstatSync(path, { bigint: true });
      if (link.isSymbolicLink() && link.ctimeMs > stamp.startedMs) return `${path} has changed`;
      stats = link.isSymbolicLink() ? stat(path) : link;
    } catch {
      return undefined;
    }
    const touched = stats.ctimeMs > stamp.startedMs;
    if (!stats.isDirectory()) return touched && !own.has(path) ? `${path} has changed` : undefined;
    if (seen.has(identityOf(stats)) || own.has(path)) return undefined;
    seen.add(identityOf(stats));
    for (const name of namesIn(path)) {
      const change = visit(Buffer.concat([path, Buffer.from(`/${name}`, "latin1")]));
      if (change) return change;
    }
    if (!touched) return undefined;
    const folder = targetOf(path.toString());
    return stamp.folders[folder] === digestNames(folder, own)
      ? undefined
      : `files were added to or removed from ${path}`;
  };

  for (const [index, path] of paths.entries()) {
    if (targetOf(path) !== stamp.targets[index]) return `${path} is no longer ${stamp.targets[index]}`;
    const change = visit(Buffer.from(path));
    if (change) return change;
  }
  return undefined;
}

function isWithin(path: string, folder: string): boolean {
  return `${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function targetOf(path: string): string {
  try {
    return isStream(path) ? path : fs.realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** Lists a folder in Latin-1, so that names that are not valid UTF-8 keep their exact bytes. */
function namesIn(folder: string | Buffer): string[] {
  try {
    return fs
      .readdirSync(folder, "latin1")
      .filter((name) => !isSystemFile(name) || name === ".orecartignore");
  } catch {
    return [];
  }
}

function digestNames(folder: string, own: OwnFiles): number {
  const suspect = own.suspects(folder);
  const names = namesIn(folder)
    .map((name) => Buffer.from(name, "latin1").toString())
    .filter((name) => !(suspect(name) && own.has(`${folder}/${name}`)));
  return process.getBuiltinModule("node:zlib").crc32(names.sort().join("/"));
}
