import { on } from "node:events";
import { formatBytes } from "@orecart/messages";
import { asBuffer } from "../entry.ts";
import type { Scope } from "../scope.ts";
import { Unreadable } from "../unreadable.ts";
import { MEMORY_CAP, type Piece, type Reply, type Request, type Trouble } from "./protocol.ts";

const TROUBLES: Record<Trouble, string> = {
  encrypted: "is encrypted; pack it again without a password",
  damaged: "is damaged",
  truncated: "is truncated",
  method: "uses a compression method that cannot be read; pack it again as a plain zip",
  memory: `needs over ${formatBytes(MEMORY_CAP)} of memory to unpack; pack it again with a smaller dictionary`,
  link: "is a link, which is not followed inside an archive",
  stray: "has stray bytes at its end",
};

export function describeTrouble(noun: string, trouble: Trouble): string {
  return `${noun} ${TROUBLES[trouble]}`;
}

export type Pieces = AsyncGenerator<Piece & { bytes: Buffer }>;

/** An archive's members, piece by piece, only as fast as they are taken. */
export async function* unpack(
  request: Omit<Request, "credit">,
  noun: string,
  { threads, expansion, tally }: Scope,
): Pieces {
  const credit = new Int32Array(new SharedArrayBuffer(4)).fill(2);
  const worker = threads.take();
  let end: Reply["end"];
  try {
    const replies = on(worker, "message") as AsyncIterable<[Reply]>;
    worker.postMessage({ ...request, credit } satisfies Request);
    for await (const [reply] of replies) {
      Atomics.add(credit, 0, 1);
      Atomics.notify(credit, 0);
      end = reply.end;
      const bytes = asBuffer(reply.bytes);
      let at = 0;
      for (const piece of reply.pieces) {
        expansion.spend(piece.length);
        yield { ...piece, bytes: bytes.subarray(at, at + piece.length) };
        at += piece.length;
      }
      if (end) break;
    }
  } finally {
    if (end) threads.keep(worker);
    else await worker.terminate();
  }
  if (end?.trouble === "stray") tally.odd.strayBytes++;
  else if (end?.trouble) throw new Unreadable(describeTrouble(noun, end.trouble));
}
