import { createReadStream, readFileSync } from "node:fs";
import { causeOf, listed, RunError } from "@orecart/messages";
import { LineCutter } from "@orecart/sources";
import { parse } from "csv-parse";
import { differenceOf, sha256 } from "../identity.ts";
import { unescapeCell } from "../output/cell-text.ts";
import type { Row } from "../output/format.ts";
import { MANIFEST, MANIFEST_FORMAT, MANIFEST_VERSION, type Manifest } from "../shard.ts";

export type ShardPart = { path: string; manifest: Manifest };

const refuse = (reason: string) => new RunError("cannot-merge", `cannot merge: ${reason}`);

/**
 * Returns the parts in shard order, after checking that they come from one run, that each is there once, and that
 * none has changed.
 */
export async function checkParts(paths: string[]): Promise<ShardPart[]> {
  // A glob such as part-* takes in the manifests too.
  const parts = paths
    .filter((path) => !(path.endsWith(MANIFEST) && paths.includes(path.slice(0, -MANIFEST.length))))
    .map(readPart);
  const [first] = parts;
  const { count } = first.manifest.shard;
  const byIndex = new Map<number, ShardPart>();
  for (const part of parts) {
    const { shard, identity, inputs } = part.manifest;
    const difference =
      differenceOf(first.manifest.identity, identity) ??
      (shard.count === count ? undefined : `one of ${count} shards there, of ${shard.count} here`) ??
      (inputs.sha256 === first.manifest.inputs.sha256 ? undefined : "the inputs differ");
    const [old, now] = [first, part].sort(byRelease);
    if (difference && identity.job === first.manifest.identity.job && byRelease(old, now) < 0) {
      throw refuse(
        `${old.path} was written by an earlier release than ${now.path}, and the two do not agree; run all the shards with one release`,
      );
    }
    if (difference) throw refuse(`${part.path} is from another run than ${first.path} (${difference})`);
    const twin = byIndex.get(shard.index);
    if (twin) throw refuse(`shard ${shard.index}/${count} is repeated, in ${twin.path} and ${part.path}`);
    byIndex.set(shard.index, part);
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter(
    (index) => !byIndex.has(index),
  );
  if (missing.length > 0) {
    const shards = missing.map((index) => `${index}/${count}`);
    throw refuse(`missing shard ${listed(shards, 10)}`);
  }
  for (const part of parts) await requireUnchanged(part);
  return parts.sort((a, b) => a.manifest.shard.index - b.manifest.shard.index);
}

function byRelease({ manifest: a }: ShardPart, { manifest: b }: ShardPart): number {
  return a.version - b.version || Number(a.identity.release ?? 0) - Number(b.identity.release ?? 0);
}

function readPart(path: string): ShardPart {
  let manifest: Manifest;
  try {
    manifest = JSON.parse(readFileSync(path + MANIFEST, "utf8"));
  } catch (error) {
    throw refuse(
      `cannot read ${path + MANIFEST}, which a finished --shard run writes beside its part: ${causeOf(error)}`,
    );
  }
  if (
    manifest?.format === MANIFEST_FORMAT &&
    !(manifest.version >= 1 && manifest.version <= MANIFEST_VERSION)
  ) {
    throw refuse(
      `${path + MANIFEST} has version ${manifest.version}, and this orecart reads up to ${MANIFEST_VERSION}`,
    );
  }
  const whole =
    manifest?.shard &&
    manifest.identity &&
    manifest.inputs &&
    manifest.columns &&
    manifest.style &&
    manifest.spreads;
  if (!whole || manifest.format !== MANIFEST_FORMAT)
    throw refuse(`${path + MANIFEST} is not a shard's manifest`);
  return { path, manifest };
}

async function requireUnchanged({ path, manifest }: ShardPart): Promise<void> {
  const hash = sha256();
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk);
  } catch (error) {
    throw refuse(`cannot read ${path}: ${causeOf(error)}`);
  }
  if (hash.digest("hex") !== manifest.sha256) throw refuse(`${path} has changed since its shard wrote it`);
}

/** A part's rows, such that writing them again gives the same bytes. */
export async function* rowsOf({ path, manifest: { columns, style } }: ShardPart): AsyncGenerator<Row> {
  const input = createReadStream(path, { highWaterMark: 1 << 14 });
  if (style.format === "jsonl") {
    // Node's own reader of lines also cuts at U+2028, which JSON leaves as it is.
    const rows: Row[] = [];
    const lines = new LineCutter(Infinity, (bytes = new Uint8Array()) =>
      rows.push(JSON.parse(Buffer.from(bytes).toString())),
    );
    for await (const chunk of input) {
      lines.push(chunk);
      yield* rows.splice(0);
    }
    return;
  }
  const records = input.pipe(parse({ bom: true, from: 2, record_delimiter: style.excel ? "\r\n" : "\n" }));
  for await (const cells of records as AsyncIterable<string[]>) {
    // Text that begins with a minus was escaped, so a cell that still begins with one is a number.
    const revive = (cell: string) => (/^-\d/.test(cell) ? Number(cell) : unescapeCell(cell));
    yield Object.fromEntries(columns.map((column, index) => [column, revive(cells[index])]));
  }
}
