import { OrecartError } from "@orecart/core/puzzle";
import { asBuffer } from "../entry.ts";
import type { Splitting } from "../scope.ts";
import { decodeHead } from "../text-stream.ts";
import { BlockCutter } from "./block-cutter.ts";
import { LAYOUT_BYTES, layoutOf } from "./layout.ts";

/** Takes the error for a file that was read as one input, and has it name --split if the file holds several. */
export function withSplitAdvice(
  error: OrecartError,
  { name, bytes }: { name: string; bytes: Uint8Array },
  splitting: Splitting,
): OrecartError {
  const head = asBuffer(bytes).subarray(0, LAYOUT_BYTES);
  const advice = `add --split to read each ${splitting.noun} in it`;
  const advised = () => new OrecartError(error.code, `${error.reason}; ${advice}`, error);
  let layout: ReturnType<typeof layoutOf>;
  try {
    layout = layoutOf(head, name, splitting);
  } catch {
    // It holds several, and with the flag the message will say what else is wrong.
    return advised();
  }
  if (layout === undefined) return error;
  if (layout.kind === "lines") return advised();
  // What the puzzle made of such a file is beside the point.
  if (layout.kind !== "blocks")
    return new OrecartError(
      "ambiguous",
      `found a ${layout.kind === "array" ? "JSON array" : "table"} of inputs; ${advice}`,
    );

  let count = 0;
  const cutter = new BlockCutter(layout, Infinity, () => count++);
  for (const line of decodeHead(head).split(/\r{0,2}\n|\r/)) cutter.push(line);
  cutter.finish();
  return count > 1 ? advised() : error;
}
