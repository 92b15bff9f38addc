/** Writes a published folder. Its page ends with a digest of each other file, so that a later run knows what it may replace. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { tryJson } from "@orecart/core/internal";
import { RunError } from "@orecart/messages";
import { FilePlan, makeFolder, type Read, writeWhole } from "@orecart/pipeline";

const PAGE = "index.html";
const RECORD = /\n<!-- orecart-site (.*) -->\s*$/;

type SiteRecord = { version: 1; files: Record<string, string> };

/** A checkout may change line ends, which is no edit. */
const digestOf = (text: string) =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);

/** `files` are keyed by their paths within `out`. It returns those that someone has edited, and that were left alone. */
export function writeFolder(out: string, page: string, files: Map<string, string>, reads: Read[]): string[] {
  const earlier = earlierFiles(join(out, PAGE));
  const isOurs = (name: string) => digestOf(readFileSync(join(out, name), "utf8")) === earlier[name];
  const known = [...new Set([...files.keys(), ...Object.keys(earlier)])].filter((name) =>
    existsSync(join(out, name)),
  );
  const edited = known.filter((name) => !isOurs(name));
  // A case that is no longer a sample must not stay public.
  const stale = known.filter((name) => !files.has(name) && !edited.includes(name));
  const written = [...files].filter(([name]) => !edited.includes(name));

  const paths = [PAGE, ...stale, ...written.map(([name]) => name)].map((name) => join(out, name));
  for (const folder of new Set([out, join(out, "samples"), ...paths.map(dirname)])) makeFolder(folder);
  new FilePlan({ reads, writes: paths.map((path) => ({ flag: "--out", path, isEarlier: () => false })) });
  for (const name of stale) rmSync(join(out, name));
  for (const [name, text] of written) writeWhole(join(out, name), text);
  const record: SiteRecord = {
    version: 1,
    files: Object.fromEntries([...files].map(([name, text]) => [name, digestOf(text)])),
  };
  writeWhole(join(out, PAGE), `${page}<!-- orecart-site ${JSON.stringify(record)} -->\n`);
  return edited;
}

function earlierFiles(page: string): SiteRecord["files"] {
  if (!existsSync(page)) return {};
  const record = tryJson(RECORD.exec(readFileSync(page, "utf8"))?.[1] ?? "") as SiteRecord | undefined;
  if (record?.version === 1) return record.files;
  throw new RunError(
    "cannot-write",
    `cannot write ${page}: it was not written by orecart publish; choose another --out`,
  );
}
