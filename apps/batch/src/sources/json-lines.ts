import { StringDecoder } from "node:string_decoder";
import { detectEncoding, tryJson } from "@orecart/core/internal";
import { Batcher, type Entries, fault } from "./entry.ts";
import { tooLarge } from "./read-entry.ts";
import type { Scope } from "./scope.ts";

const LINE_END = /\r{0,2}\n|\r/;

/** A whole JSON value on the first line, and more to follow. */
export function looksLikeJsonLines(head: Buffer): boolean {
  const [first, ...rest] = new TextDecoder(detectEncoding(head)).decode(head).trim().split(LINE_END);
  return /^[[{]/.test(first) && rest.length > 0 && tryJson(first) !== undefined;
}

/** An entry for each line that is not blank. The workers parse them. */
export async function* readJsonLines(
  name: string,
  head: Buffer,
  chunks: AsyncIterable<Buffer>,
  scope: Scope,
): Entries {
  const { maxFileSize } = scope.limits;
  const decode = streamDecoder(head);
  const batcher = new Batcher();
  let line = 0;
  let found = false;
  let pending = "";
  let oversized = false;

  const end = (last: string) => {
    const text = pending + last;
    const refused = oversized || text.length > maxFileSize;
    line++;
    if (refused || text.trim() !== "") {
      found = true;
      batcher.add(
        refused
          ? fault(`${name}#${line}`, tooLarge(undefined, maxFileSize))
          : { kind: "line", name, depth: scope.depth, line, text },
      );
    }
    pending = "";
    oversized = false;
  };

  // A line end may straddle two chunks, so carriage returns at the end of one wait for the next.
  let returns = "";
  for await (const chunk of chunks) {
    const decoded = returns + decode(chunk);
    returns = /\r{0,2}$/.exec(decoded.slice(-2))?.[0] ?? "";
    const text = decoded.slice(0, decoded.length - returns.length);
    const lines = text.split(text.includes("\r") ? LINE_END : "\n");
    const unfinished = lines.pop() ?? "";
    for (const last of lines) {
      end(last);
      if (batcher.isFull) yield* batcher.flush();
    }
    oversized ||= pending.length + unfinished.length > maxFileSize;
    pending = oversized ? "" : pending + unfinished;
    yield* batcher.flush();
  }
  end(decode());
  // An empty file still gets its row.
  if (!found) batcher.add({ kind: "bytes", name, depth: scope.depth, bytes: new Uint8Array() });
  yield* batcher.flush();
}

/** Decodes chunk by chunk; a call without one ends the text. For UTF-8, Node's own decoder is much the quicker. */
function streamDecoder(head: Buffer): (chunk?: Buffer) => string {
  const encoding = detectEncoding(head);
  if (encoding === "utf-8" && head[0] !== 0xef) {
    const decoder = new StringDecoder();
    return (chunk) => (chunk ? decoder.write(chunk) : decoder.end());
  }
  const decoder = new TextDecoder(encoding);
  return (chunk) => decoder.decode(chunk, { stream: chunk !== undefined });
}
