import { createInflateRaw } from "node:zlib";
import { causeOf } from "@orecart/messages";
import type { Chunks } from "./chunks.ts";
import { Reader } from "./reader.ts";
import { Damaged, Unreadable } from "./unreadable.ts";

const CHUNK_BYTES = 1 << 20;
/** zlib's thread is paused once this many inflated chunks are waiting to be read. */
const AHEAD = 4;

export function inflateEntry(chunks: Chunks): AsyncGenerator<Buffer> {
  return inflate(new Reader(chunks), "the entry");
}

/**
 * Inflates one deflate stream, and leaves `reader` just past its end. When a stream fails, Node's own iterator
 * drops the output that it has buffered. This yields that output before it throws, so that a truncated archive
 * always gives the same rows.
 */
export async function* inflate(reader: Reader, noun: string): AsyncGenerator<Buffer> {
  // A small file must not cost a large buffer.
  const stream = createInflateRaw({ chunkSize: reader.left < 2048 ? 1 << 14 : CHUNK_BYTES });
  const ready: Buffer[] = [];
  let failure: unknown;
  let isWriting = false;
  let wake = () => {};
  const settle = (error?: Error | null) => {
    if (error) failure ??= new Damaged(`${noun} is damaged: ${causeOf(error)}`);
    isWriting = false;
    wake();
  };
  stream.on("error", settle).on("data", (chunk: Buffer) => {
    ready.push(chunk);
    if (ready.length >= AHEAD) stream.pause();
    wake();
  });

  try {
    // zlib leaves input unused only once the stream has ended.
    for (let given = 0; stream.bytesWritten === given && !failure; ) {
      const input = await reader.take();
      if (!input) {
        failure =
          reader.failure ??
          ((await endsHere(stream)) ? undefined : new Unreadable("truncated", `${noun} is truncated`));
        break;
      }
      given += input.length;
      isWriting = true;
      stream.write(input, settle);
      // While one input's last chunk is being read, the next is already being inflated.
      while (isWriting || ready.length >= AHEAD) {
        const chunk = ready.shift();
        stream.resume();
        if (chunk) yield chunk;
        else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
      reader.at -= given - stream.bytesWritten;
    }
    // A stream that is still alive also hands what is read to the `data` listener.
    stream.removeAllListeners("data").pause();
    for (let chunk = stream.read(); chunk; chunk = stream.read()) ready.push(chunk);
    yield* ready;
    if (failure) throw failure;
  } finally {
    stream.destroy();
  }
}

/** Whether the deflate stream was whole when its input ran out. */
function endsHere(stream: ReturnType<typeof createInflateRaw>): Promise<boolean> {
  return new Promise((resolve) => {
    stream.on("error", () => resolve(false)).on("end", () => resolve(true));
    stream
      .on("data", () => stream.resume())
      .resume()
      .end();
  });
}
