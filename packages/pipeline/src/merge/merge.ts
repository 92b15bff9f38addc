import { RunError } from "@orecart/messages";
import { BATCH } from "@orecart/sources";
import { FilePlan, type Read, type Write } from "../file-plan.ts";
import { digest } from "../identity.ts";
import type { Claims, Observer } from "../job.ts";
import { Destination } from "../output/destination.ts";
import { Expectations } from "../output/expect.ts";
import type { Row } from "../output/format.ts";
import { Sink } from "../output/sink.ts";
import { rowsFile } from "../run-files.ts";
import { MANIFEST, type Manifest } from "../shard.ts";
import { checkParts, rowsOf } from "./parts.ts";

export type MergeOptions = {
  out?: string;
  expect?: string;
  /** What a manifest cannot hold of the job that wrote it. An observer sees only the columns, as text if from CSV. */
  extrasOf?(manifest: Manifest): {
    claims?: Claims;
    observers?: Observer[];
    reads?: Read[];
    writes?: Write[];
  };
};
export type Merged = { rows: number; shards: number; failed: boolean; expectations?: Expectations };

/** Deals the rows back in the order in which the items were dealt out. */
export async function merge(paths: string[], options: MergeOptions): Promise<Merged> {
  const parts = await checkParts(paths);
  const { columns, answers, style, inputs, identity, expect: recorded } = parts[0].manifest;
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
    expect === undefined ? undefined : new Expectations(expect, columns[0], answers, claims);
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
  const sink = new Sink(destination, columns, style, expectations);
  let written = 0;
  const write = (rows: Row[]) => {
    for (const row of sink.write(rows)) for (const observer of observers) observer.add(row);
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
        if (rows.push(value) === BATCH) write(rows.splice(0));
      }
    }
    write(rows);
    sink.finish();
    for (const observer of observers) await observer.finish?.();
    destination.commit();
  } finally {
    destination.discard();
  }
  const failed = parts.some((part) => part.manifest.failed) || expectations?.failed === true;
  return { rows: written, shards: parts.length, failed, expectations };
}
