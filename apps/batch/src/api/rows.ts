import { RunError } from "@orecart/messages";
import { publicRow, type Run } from "@orecart/pipeline";
import type { Input } from "./options.ts";

/** A run's rows one at a time. Nothing starts until the first is asked for. */
export async function* publicRows<T>(
  inputs: readonly Input[],
  signal: AbortSignal | undefined,
  start: () => Promise<Pick<Run, "rows" | "columns">>,
): AsyncGenerator<T> {
  requireInputs(inputs);
  signal?.throwIfAborted();
  const run = await start();
  for await (const rows of run.rows()) {
    const { columns } = run;
    for (const row of rows) {
      signal?.throwIfAborted();
      yield publicRow(columns, row) as T;
    }
    signal?.throwIfAborted();
  }
}

function requireInputs(inputs: readonly Input[]): void {
  const expected = "expected a path or { name, bytes }, with the bytes in a Uint8Array";
  if (!Array.isArray(inputs))
    throw new RunError("bad-option", `the inputs are no array; in one, ${expected}`);
  const odd = inputs.findIndex(
    (input) =>
      typeof input !== "string" && !(typeof input?.name === "string" && input.bytes instanceof Uint8Array),
  );
  if (odd >= 0) throw new RunError("bad-option", `inputs[${odd}] cannot be read; ${expected}`);
}
