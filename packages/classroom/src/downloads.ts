/** Reads every path to its end, since a layout and a last attempt can be told only from all the names. */
import { decodeText } from "@orecart/core/text";
import { causeOf, formatBytes } from "@orecart/messages";
import { isSourceName, mayBeNeeded } from "@orecart/sandbox/program";
import type { Entry, Listing } from "@orecart/sources";
import type { ClassFile, Download } from "./learners/learner.ts";
import { isArchiveName } from "./learners/names.ts";
import { isPlatformRecord } from "./learners/platforms/index.ts";

export async function readDownloads(
  listing: Listing,
  { maxSourceSize, signal }: { maxSourceSize: number; signal?: AbortSignal },
): Promise<Download[]> {
  const downloads = listing.paths.map(
    (path): Download => ({ root: path.replace(/(?<=.)\/+$/, ""), files: [] }),
  );
  let current = 0;
  for await (const batch of listing.entries()) {
    signal?.throwIfAborted();
    for (const entry of batch) {
      while (current < downloads.length - 1 && !holds(downloads[current], entry.name)) current++;
      downloads[current].files.push(readFile(entry, maxSourceSize));
    }
  }
  // What git keeps is skipped, but that it is there shows whose folder this is.
  for (const folder of listing.tally.repositories)
    downloads.find((download) => holds(download, folder))?.files.push({ label: `${folder}.git/` });
  return downloads.map(({ root, files }) => ({ root, files: withOnlyEmptyFolders(files) }));
}

const holds = ({ root }: Download, label: string) => `${label}/`.startsWith(root === "/" ? root : `${root}/`);

function readFile(entry: Entry, maxSourceSize: number): ClassFile {
  const label = entry.name;
  if (entry.kind === "fault") return { label, problem: entry.message };
  if (entry.kind !== "bytes" || !(mayBeNeeded(label) || isPlatformRecord(label))) return { label };
  // Any other file is read only in case it is a solution under another name, or data that one reads.
  const matters = isSourceName(label) || isPlatformRecord(label);
  if (entry.bytes.length > maxSourceSize && !isPlatformRecord(label)) {
    const problem = `the file is over ${formatBytes(maxSourceSize)}; raise the limit with --max-source-size`;
    return matters ? { label, problem } : unopened(label);
  }
  try {
    return { label, text: decodeText(entry.bytes) };
  } catch (error) {
    return matters || /\.rtf$/i.test(label)
      ? { label, problem: causeOf(error), isBinary: true }
      : unopened(label);
  }
}

/** Any archive that could be opened has been, so one that is still here may hide a solution. */
function unopened(label: string): ClassFile {
  const isArchive = isArchiveName(label) && !/\.jsonl$/i.test(label);
  return isArchive
    ? { label, problem: "it is named like an archive, but could not be opened as one" }
    : { label };
}

/** A folder's own entry ends in a slash. It is kept only to stand for a learner who handed in nothing. */
function withOnlyEmptyFolders(files: ClassFile[]): ClassFile[] {
  const filled = new Set<string>();
  for (const { label, problem } of files) {
    if (problem) filled.add(`${label}/`);
    for (
      let end = label.indexOf("/");
      end >= 0 && end < label.length - 1;
      end = label.indexOf("/", end + 1)
    ) {
      filled.add(label.slice(0, end + 1));
    }
  }
  return files.filter(({ label, problem }) => problem || !filled.has(label));
}
