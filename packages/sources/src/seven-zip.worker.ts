/**
 * The thread on which 7-Zip runs. It sends members in responses of a bounded size, and waits while the listing is
 * not ready for more.
 */
import { parentPort } from "node:worker_threads";
import { BATCH, BATCH_BYTES, SMALL_MEMBER, view } from "./entry.ts";
import { extract } from "./seven-zip/extract.ts";
import type { Defect, Piece, UnpackRequest, UnpackResponse } from "./seven-zip/threads.ts";

const buffer = new Uint8Array(BATCH_BYTES);

parentPort?.on("message", async (request: UnpackRequest) => {
  let pieces: Piece[] = [];
  let name = "";
  /** The current piece lies in `buffer` from `start` to `used`. */
  let start = 0;
  let used = 0;

  const send = (end?: UnpackResponse["end"]) => {
    Atomics.wait(request.credit, 0, 0);
    Atomics.sub(request.credit, 0, 1);
    const bytes = buffer.slice(0, used);
    parentPort?.postMessage({ pieces, bytes, end } satisfies UnpackResponse, [bytes.buffer]);
    pieces = [];
    start = 0;
    used = 0;
  };
  const cut = (isLast: boolean, defect?: Defect) => {
    pieces.push({ name, length: used - start, isLast, defect });
    start = used;
  };

  const defect = await extract(request, {
    begin(next) {
      if (pieces.length >= BATCH || used + SMALL_MEMBER >= buffer.length) send();
      name = next;
    },
    write(bytes) {
      for (let at = 0; at < bytes.length; ) {
        if (used === buffer.length) {
          cut(false);
          send();
        }
        const length = Math.min(bytes.length - at, buffer.length - used);
        buffer.set(view(bytes, at, length), used);
        used += length;
        at += length;
      }
    },
    end: (defect) => cut(true, defect),
  });
  send({ defect });
});
