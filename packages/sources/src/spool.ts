/** Keeps a stream that can be read only once, so that it can be read again. */
import { closeSync, writeFileSync } from "node:fs";
import type { Chunks } from "./chunks.ts";
import { openNameless } from "./nameless.ts";
import { Window } from "./window.ts";

/** This many bytes are held in memory, and the rest go to a temporary file. */
const MOST_HELD = 4 << 20;

/** `read` gives the stream's bytes, and then throws what the stream threw, if anything. */
export type Spool = { read(): Generator<Buffer>; close(): void };

export async function spool(chunks: Chunks): Promise<Spool> {
  const held: Buffer[] = [];
  let heldBytes = 0;
  let file: { fd: number; size: number } | undefined;
  let failure: unknown;
  try {
    for await (const chunk of chunks) {
      if (heldBytes < MOST_HELD) {
        held.push(chunk);
        heldBytes += chunk.length;
        continue;
      }
      file ??= { fd: openNameless(), size: 0 };
      writeFileSync(file.fd, chunk);
      file.size += chunk.length;
    }
  } catch (error) {
    failure = error;
  }
  return {
    *read() {
      yield* held;
      if (file) yield* new Window(file).stream(0, file.size);
      if (failure) throw failure;
    },
    close() {
      if (file) closeSync(file.fd);
    },
  };
}
