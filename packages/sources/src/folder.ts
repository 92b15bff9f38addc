import type { Dirent, Stats } from "node:fs";
import { opendirSync } from "node:fs";
import { causeOf } from "@orecart/messages";
import { Batcher, type Entries, fault } from "./entry.ts";
import { decodeName } from "./names.ts";
import { openFile } from "./open.ts";
import type { OwnFiles } from "./own-files.ts";
import { markFolder, needsLook, type Scope, skips } from "./scope.ts";
import { hasContainerName } from "./sniff.ts";
import { SortedNames } from "./sorted-names.ts";
import { identityOf, stat } from "./stat.ts";

type Path = string | Buffer;

/** Depth first, each folder's names in code point order. Links are followed. */
export async function* walkFolder(root: string, scope: Scope, ownFiles?: OwnFiles): Entries {
  const batcher = new Batcher();
  const ancestors = new Set<string>();

  async function* walk(label: string, folder: Path): Entries {
    let identity: string;
    let contents: Contents;
    try {
      identity = identityOf(stat(folder));
      if (ancestors.has(identity)) {
        batcher.add(fault(label, "a symbolic link loop: it leads back to a folder above it"));
        return;
      }
      contents = readFolder(folder);
    } catch (error) {
      batcher.add(fault(label, `the folder cannot be listed: ${causeOf(error)}`));
      return;
    }
    const { names, notFiles, raw } = contents;
    const prefix = label.endsWith("/") ? label : `${label}/`;
    const suspect = ownFiles?.suspects(folder);
    const frame = scope.tally.enter(names.count);
    ancestors.add(identity);
    markFolder(scope, batcher, prefix);
    let taken = 0;
    for (const stored of names) {
      frame.done = taken++;
      const inner = raw ? decodeName(Buffer.from(stored, "latin1"), "windows-1252") : stored;
      const name = prefix + inner;
      const path = raw ? exactPath(folder, stored, name) : name;
      if (suspect?.(inner) && ownFiles?.has(path)) {
        scope.tally.skipped.output++;
        continue;
      }
      if (skips(scope, name, inner)) continue;

      const kind = notFiles.has(stored) ? inspect(path) : "file";
      if (kind === "folder") yield* walk(name, path);
      else if (kind !== "file") batcher.add(fault(name, kind.fault));
      else if (hasContainerName(inner) || needsLook(scope, name)) {
        yield* batcher.flush();
        yield* openFile(name, path, scope);
      } else batcher.add({ kind: "file", name, depth: 0, path: typeof path === "string" ? undefined : path });
      if (batcher.isFull) yield* batcher.flush();
    }
    ancestors.delete(identity);
    scope.tally.leave();
  }

  yield* walk(root, root);
  yield* batcher.flush();
}

/** With `raw`, each character of a name is one of its bytes. */
type Contents = { names: SortedNames; notFiles: Set<string>; raw: boolean };

/** Keeps only the names, since a million of Node's directory entries would take 100 MB more. */
function readFolder(folder: Path, raw = typeof folder !== "string"): Contents {
  const names = new SortedNames();
  const notFiles = new Set<string>();
  const directory = opendirSync(folder, { encoding: raw ? "latin1" : "utf8", bufferSize: 1024 });
  try {
    for (let entry: Dirent | null = directory.readSync(); entry; entry = directory.readSync()) {
      // Past U+D7FF, JavaScript's order is not code point order; and U+FFFD stands for bytes that were lost.
      if (!raw && /[\ud800-\uffff]/.test(entry.name)) return readFolder(folder, true);
      names.add(entry.name);
      if (!entry.isFile()) notFiles.add(entry.name);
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

function inspect(path: Path): "file" | "folder" | { fault: string } {
  try {
    const stats = stat(path);
    if (stats.isDirectory()) return "folder";
    return stats.isFile() ? "file" : { fault: describeSpecial(stats) };
  } catch (error) {
    return { fault: describeBrokenLink(error) };
  }
}

export function describeSpecial(stats: Pick<Stats, "isFIFO" | "isSocket">): string {
  return `${stats.isFIFO() ? "a named pipe" : stats.isSocket() ? "a socket" : "a device"}, not a file`;
}

export function describeBrokenLink(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return "a dangling symbolic link: its target does not exist";
  return code === "ELOOP" ? "a symbolic link loop: it leads back to itself" : causeOf(error);
}
