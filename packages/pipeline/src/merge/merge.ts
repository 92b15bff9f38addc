import { RunError } from "@orecart/messages";
import { BATCH } from "@orecart/sources";
import { FilePlan, type Read, type Write } from "../file-plan.ts";
import { digest } from "../identity.ts";
import type { Claims, Observer } from "../job.ts";
import { Destination } from "../output/destination.ts";
import { Expectations } from "../output/expect.ts";
import { formatByName, type Row } from "../output/format.ts";
import { RowWriter } from "../output/row-writer.ts";
import { rowsFile } from "../run-files.ts";
import { MANIFEST, type Manifest } from "../shard.ts";
import { checkParts, rowsOf } from "./parts.ts";

export type MergePartsOptions = {
  out?: string;
  expect?: string;
  /**
   * Supplies the parts of the job that a manifest cannot hold. Its observers see only the output's columns, which
   * are text if the parts are CSV.
   */
  extrasOf?(manifest: Manifest): {
    claims?: Claims;
    observers?: Observer[];
    reads?: Read[];
    writes?: Write[];
  };
};
export type Merged = { rows: number; shards: number; failed: boolean; expectations?: Expectations };

/**
 * Joins the shards' outputs. Items were given to the shards in turn, so taking rows from each in turn restores
 * their order.
 */
export async function merge(paths: string[], options: MergePartsOptions): Promise<Merged> {
  const parts = await checkParts(paths);
  const { columns, answers, style, inputs, identity, expect: recorded } = parts[0].manifest;
  if (style.format === "csv" && formatByName(options.out) === "jsonl") {
    const remedy = "choose another --out, or run the shards with --format jsonl";
    throw new RunError(
      "cannot-merge",
      `cannot merge: the parts are CSV, and ${options.out} is named as JSON Lines; ${remedy}`,
    );
  }
  const expect = options.expect ?? recorded;
  const { claims, observers = [], reads = [], writes = [] } = options.extrasOf?.(parts[0].manifest) ?? {};
  const partFiles = parts
    .flatMap(({ path }) => [path, path + MANIFEST])
    .map((path) => ({ flag: "a part", path }));
  new FilePlan({
    reads: [...partFiles, { flag: "--expect", path: expect, renewedBy: "--out" }, ...reads],
    writes: [rowsFile("--out", options.out, columns), ...writes],
  });
  const expectations =
    expect === undefined
      ? undefined
      : new Expectations(expect, columns[0], answers, claims, identity.paths as string[]);
  if (expect !== undefined && options.expect === undefined && digest(expect) !== identity.expect) {
    throw new RunError(
      "cannot-merge",
      `cannot merge: ${expect} has changed since the shards ran; name it with --expect to use it as it is now`,
    );
  }

  const readers = parts.map((part) => ({
    rows: rowsOf(part),
    spreads: new Map(part.manifest.spreads),
    path: part.path,
  }));
  const destination = new Destination(options.out);
  const writer = new RowWriter(destination, parts[0].manifest, style, expectations);
  let written = 0;
  const write = (rows: Row[]) => {
    for (const row of writer.write(rows)) for (const observer of observers) observer.add(row);
    written += rows.length;
  };
  try {
    const rows: Row[] = [];
    for (let item = 0; item < inputs.items; item++) {
      const reader = readers[item % readers.length];
      for (let left = reader.spreads.get(Math.floor(item / readers.length)) ?? 1; left > 0; left--) {
        const { done, value } = await reader.rows.next();
        if (done)
          throw new RunError(
            "cannot-merge",
            `cannot merge: ${reader.path} has fewer rows than its manifest says`,
          );
        rows.push(value);
        if (rows.length === BATCH) write(rows.splice(0));
      }
    }
    write(rows);
    writer.finish();
    for (const observer of observers) await observer.finish?.();
    destination.commit();
  } finally {
    destination.discard();
  }
  const failed = parts.some((part) => part.manifest.failed) || expectations?.failed === true;
  return { rows: written, shards: parts.length, failed, expectations };
}
