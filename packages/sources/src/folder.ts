import type { Dirent, Stats } from "node:fs";
import { opendirSync } from "node:fs";
import { causeOf } from "@orecart/messages";
import { Batcher } from "./batcher.ts";
import { type Entries, fault } from "./entry.ts";
import { decodeName } from "./names.ts";
import { openFile } from "./open.ts";
import type { OwnFiles } from "./own-files.ts";
import { markFolder, mustOpen, type Scope, skips } from "./scope.ts";
import { hasContainerName } from "./sniff.ts";
import { SortedNames } from "./sorted-names.ts";
import { identityOf, stat } from "./stat.ts";
import { asUnreadable, Unreadable } from "./unreadable.ts";

type Path = string | Buffer;

/** A folder that is being walked. */
type Level = Contents & {
  path: Path;
  prefix: string;
  identity: string;
  rest: Iterator<string>;
  progress: { done: number };
  taken: number;
  suspect?: (name: string) => boolean;
};

/** Lists a folder depth first, with each folder's names in code point order. Symbolic links are followed. */
export async function* walkFolder(root: string, scope: Scope, ownFiles?: OwnFiles): Entries {
  const batcher = new Batcher("", scope);
  // This is an explicit stack, because recursive generators would overflow the call stack long before a path is too
  // long.
  const levels: Level[] = [];

  const enter = (label: string, path: Path) => {
    try {
      const identity = identityOf(stat(path));
      if (levels.some((level) => level.identity === identity)) {
        return batcher.add(
          fault(label, new Unreadable("link", "a symbolic link loop: it leads back to a folder above it")),
        );
      }
      const contents = readFolder(path);
      const prefix = label.endsWith("/") ? label : `${label}/`;
      const suspect = ownFiles?.suspects(path);
      const progress = scope.tally.enter(contents.names.count);
      levels.push({
        ...contents,
        path,
        prefix,
        identity,
        rest: contents.names[Symbol.iterator](),
        progress,
        taken: 0,
        suspect,
      });
      markFolder(scope, batcher, prefix);
    } catch (error) {
      batcher.add(
        fault(label, new Unreadable("cannot-read", `the folder cannot be listed: ${causeOf(error)}`)),
      );
    }
  };

  enter(root, root);
  for (let level = levels.at(-1); level; level = levels.at(-1)) {
    if (batcher.isFull) yield* batcher.flush();
    const { done, value: stored } = level.rest.next();
    if (done) {
      levels.pop();
      scope.tally.leave();
      continue;
    }
    level.progress.done = level.taken++;
    const inner = level.raw ? decodeName(Buffer.from(stored, "latin1"), "windows-1252", scope) : stored;
    const name = level.prefix + inner;
    const path = level.raw ? exactPath(level.path, stored, name) : name;
    const isLink = level.notFiles.get(stored);
    if ((isLink || level.suspect?.(inner)) && ownFiles?.passesOver(path)) {
      scope.tally.skipped.output++;
      continue;
    }
    if (skips(scope, name, inner)) continue;

    const kind = isLink === undefined ? "file" : inspect(path);
    if (isLink && typeof kind === "string") scope.tally.links.push(path);
    if (kind === "folder") enter(name, path);
    else if (kind !== "file") batcher.add(fault(name, kind));
    else if (hasContainerName(inner) || mustOpen(scope, name)) {
      yield* batcher.flush();
      yield* openFile(name, path, scope);
    } else if (typeof path === "string") batcher.addFile(name);
    else batcher.add({ kind: "file", name, depth: 0, path });
  }
  yield* batcher.flush();
}

/**
 * The names in a folder. If `raw` is set, each character of a name stands for one of its bytes. `notFiles` maps
 * each name that is not a plain file to whether it is a symbolic link.
 */
type Contents = { names: SortedNames; notFiles: Map<string, boolean>; raw: boolean };

/** Reads a folder. It keeps only the names, since a million of Node's directory entries would take 100 MB more. */
function readFolder(folder: Path, raw = typeof folder !== "string"): Contents {
  const names = new SortedNames();
  const notFiles = new Map<string, boolean>();
  const directory = opendirSync(folder, { encoding: raw ? "latin1" : "utf8", bufferSize: 1024 });
  try {
    for (let entry: Dirent | null = directory.readSync(); entry; entry = directory.readSync()) {
      // Read the folder again as bytes if a name has a character past U+D7FF. JavaScript does not sort those in
      // code point order, and U+FFFD stands for bytes that were lost in decoding.
      if (!raw && /[\ud800-\uffff]/.test(entry.name)) return readFolder(folder, true);
      names.add(entry.name);
      if (!entry.isFile()) notFiles.set(entry.name, entry.isSymbolicLink());
    }
  } finally {
    directory.closeSync();
  }
  return { names, notFiles, raw };
}

function exactPath(folder: Path, stored: string, name: string): Path {
  const parent = Buffer.from(folder);
  const path = Buffer.concat([parent, Buffer.from(parent.at(-1) === 0x2f ? stored : `/${stored}`, "latin1")]);
  return path.equals(Buffer.from(name)) ? name : path;
}

function inspect(path: Path): "file" | "folder" | Unreadable {
  try {
    const stats = stat(path);
    if (stats.isDirectory()) return "folder";
    return stats.isFile() ? "file" : specialFile(stats);
  } catch (error) {
    return brokenLink(error);
  }
}

export function specialFile(stats: Pick<Stats, "isFIFO" | "isSocket">): Unreadable {
  const kind = stats.isFIFO() ? "a named pipe" : stats.isSocket() ? "a socket" : "a device";
  return new Unreadable("not-a-file", `${kind}, not a file`);
}

export function brokenLink(error: unknown): Unreadable {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return new Unreadable("link", "a dangling symbolic link: its target does not exist");
  if (code === "ELOOP") return new Unreadable("link", "a symbolic link loop: it leads back to itself");
  return asUnreadable(error);
}
