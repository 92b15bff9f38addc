/** The thread on which 7-Zip runs. It sends members in replies of a bounded size, and waits while none is wanted. */
import { parentPort } from "node:worker_threads";
import { BATCH, BATCH_BYTES, SMALL_MEMBER, view } from "./entry.ts";
import { extract } from "./seven-zip/extract.ts";
import type { Piece, Reply, Request, Trouble } from "./seven-zip/protocol.ts";

const room = new Uint8Array(BATCH_BYTES);

parentPort?.on("message", async (request: Request) => {
  let pieces: Piece[] = [];
  let name = "";
  /** Where the present piece begins in `room`, and ends so far. */
  let start = 0;
  let used = 0;

  const send = (end?: Reply["end"]) => {
    Atomics.wait(request.credit, 0, 0);
    Atomics.sub(request.credit, 0, 1);
    const bytes = room.slice(0, used);
    parentPort?.postMessage({ pieces, bytes, end } satisfies Reply, [bytes.buffer]);
    [pieces, start, used] = [[], 0, 0];
  };
  const cut = (isLast: boolean, trouble?: Trouble) => {
    pieces.push({ name, length: used - start, isLast, trouble });
    start = used;
  };

  const trouble = await extract(request, {
    begin(next) {
      if (pieces.length >= BATCH || used + SMALL_MEMBER >= room.length) send();
      name = next;
    },
    write(bytes) {
      for (let at = 0; at < bytes.length; ) {
        if (used === room.length) {
          cut(false);
          send();
        }
        const length = Math.min(bytes.length - at, room.length - used);
        room.set(view(bytes, at, length), used);
        used += length;
        at += length;
      }
    },
    end: (trouble) => cut(true, trouble),
  });
  send({ trouble });
});
