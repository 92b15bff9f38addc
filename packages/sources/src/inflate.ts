import type { Transform } from "node:stream";
import { createGunzip, createInflateRaw } from "node:zlib";
import { causeOf } from "@orecart/messages";
import type { Chunks } from "./chunks.ts";
import type { Expansion } from "./expansion.ts";
import { Unreadable } from "./unreadable.ts";

const OPTIONS = { chunkSize: 1 << 18 };

export async function* gunzip(chunks: Chunks, expansion: Expansion): AsyncGenerator<Buffer> {
  for await (const chunk of through(createGunzip(OPTIONS), chunks, "the gzip file")) {
    expansion.spend(chunk.length);
    yield chunk;
  }
}

export function inflateRaw(chunks: Chunks): AsyncGenerator<Buffer> {
  return through(createInflateRaw(OPTIONS), chunks, "the entry");
}

/**
 * Node's own iterator drops what it has buffered when the stream fails. This gives every byte that was
 * inflated first, so that a truncated archive always yields the same rows.
 */
async function* through(stream: Transform, chunks: Chunks, noun: string): AsyncGenerator<Buffer> {
  const ready: Buffer[] = [];
  let state: "open" | "writing" | "ended" = "open";
  let failure: Error | undefined;
  let wake = () => {};
  const move = (next: typeof state) => {
    if (state !== "ended") state = next;
    wake();
  };
  stream.on("end", () => move("ended"));
  stream.on("error", (error: NodeJS.ErrnoException) => {
    const truncated = error.code === "Z_BUF_ERROR";
    failure = new Unreadable(truncated ? `${noun} is truncated` : `${noun} is damaged: ${causeOf(error)}`);
    move("ended");
  });
  stream.on("data", (chunk: Buffer) => {
    if (ready.push(chunk) >= 4) stream.pause();
    wake();
  });

  async function* drain(): AsyncGenerator<Buffer, boolean> {
    for (;;) {
      const chunk = ready.shift() ?? (state === "writing" ? undefined : takeBuffered());
      if (chunk) {
        if (state !== "ended") stream.resume();
        yield chunk;
      } else if (state === "writing") {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      } else return state === "open";
    }
  }
  const takeBuffered = (): Buffer | undefined => {
    const chunk = stream.readableLength > 0 ? stream.read() : null;
    // A stream that is still alive hands the same chunk to the `data` listener.
    return ready.shift() ?? chunk ?? undefined;
  };

  try {
    let open = true;
    for await (const chunk of chunks) {
      move("writing");
      stream.write(chunk, (error) => error || move("open"));
      open = yield* drain();
      if (!open) break;
    }
    if (open) {
      move("writing");
      stream.end();
      yield* drain();
    }
    if (failure) throw failure;
  } finally {
    stream.destroy();
  }
}
