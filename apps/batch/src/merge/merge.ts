import type { MergeFlags } from "../commands/merge.ts";
import { Destination } from "../output/destination.ts";
import { Expectations } from "../output/expect.ts";
import { Sink } from "../output/sink.ts";
import type { Row } from "../pipeline/job.ts";
import { digest } from "../pipeline/plan.ts";
import { RunError } from "../run-error.ts";
import { BATCH } from "../sources/entry.ts";
import { grouped, say } from "../terminal/print.ts";
import { checkParts, rowsOf } from "./parts.ts";

/** Deals the rows back in the order in which the items were dealt out, and returns the exit code. */
export async function merge(paths: string[], flags: MergeFlags): Promise<number> {
  const parts = await checkParts(paths);
  const { columns, answers, style, inputs, identity, expect: recorded } = parts[0].manifest;
  const expect = flags.expect ?? recorded;
  const expectations = expect === undefined ? undefined : new Expectations(expect, columns[0], answers);
  if (expect !== undefined && flags.expect === undefined && digest(expect) !== identity.expect) {
    throw new RunError(
      `cannot merge: ${expect} has changed since the shards ran; name it with --expect to use it as it is now`,
    );
  }

  const readers = parts.map((part) => ({
    rows: rowsOf(part),
    spreads: new Map(part.manifest.spreads),
    path: part.path,
  }));
  const destination = new Destination(flags.out);
  const sink = new Sink(destination, columns, style, expectations);
  let written = 0;
  try {
    const rows: Row[] = [];
    for (let item = 0; item < inputs.items; item++) {
      const reader = readers[item % readers.length];
      for (let left = reader.spreads.get(Math.floor(item / readers.length)) ?? 1; left > 0; left--) {
        const { done, value } = await reader.rows.next();
        if (done) throw new RunError(`cannot merge: ${reader.path} has fewer rows than its manifest says`);
        if (rows.push(value) === BATCH) written += sink.write(rows.splice(0)).length;
      }
    }
    written += sink.write(rows).length;
    sink.finish();
    destination.commit();
  } finally {
    destination.discard();
  }
  if (!flags.quiet)
    say(
      `merged    ${grouped(written)} rows from ${grouped(parts.length)} shards`,
      ...(expectations?.lines() ?? []),
    );
  return parts.some((part) => part.manifest.failed) || expectations?.failed ? 1 : 0;
}
