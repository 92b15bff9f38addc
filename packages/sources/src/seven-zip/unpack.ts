import { on } from "node:events";
import { formatBytes } from "@orecart/messages";
import { asBuffer } from "../entry.ts";
import type { Scope } from "../scope.ts";
import { Damaged, Unreadable, type UnreadableCode } from "../unreadable.ts";
import { type Defect, MEMORY_CAP, type Piece, type UnpackRequest, type UnpackResponse } from "./threads.ts";

const DEFECTS: Record<Defect, [code: UnreadableCode, text: string]> = {
  encrypted: ["encrypted", "is encrypted; pack it again without a password"],
  damaged: ["damaged", "is damaged"],
  truncated: ["truncated", "is truncated"],
  method: ["unsupported", "uses a compression method that cannot be read; pack it again as a plain zip"],
  memory: [
    "too-large",
    `needs over ${formatBytes(MEMORY_CAP)} of memory to unpack; pack it again with a smaller dictionary`,
  ],
  link: ["link", "is a link, which is not followed inside an archive"],
  stray: ["damaged", "has stray bytes at its end"],
};

export function errorFor(noun: string, defect: Defect): Unreadable {
  const [code, text] = DEFECTS[defect];
  return defect === "damaged" ? new Damaged(`${noun} ${text}`) : new Unreadable(code, `${noun} ${text}`);
}

export type Pieces = AsyncGenerator<Piece & { bytes: Buffer }>;

/** Yields an archive's members piece by piece. 7-Zip runs only as fast as the pieces are taken. */
export async function* unpack(
  request: Omit<UnpackRequest, "credit">,
  noun: string,
  { threads, expansion, tally }: Scope,
): Pieces {
  const credit = new Int32Array(new SharedArrayBuffer(4)).fill(2);
  const worker = threads.take();
  let end: UnpackResponse["end"];
  try {
    const responses = on(worker, "message") as AsyncIterable<[UnpackResponse]>;
    worker.postMessage({ ...request, credit } satisfies UnpackRequest);
    for await (const [response] of responses) {
      Atomics.add(credit, 0, 1);
      Atomics.notify(credit, 0);
      end = response.end;
      const bytes = asBuffer(response.bytes);
      let at = 0;
      for (const piece of response.pieces) {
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
  if (end?.defect === "stray") tally.warnings.strayBytes++;
  else if (end?.defect) throw errorFor(noun, end.defect);
}
