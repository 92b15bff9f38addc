import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { RunError } from "@orecart/messages";
import { ClosedPipe, cannotWrite, Destination } from "@orecart/pipeline";
import { Header } from "tar/header";
import { onInterrupt, say } from "../terminal/print.ts";
import { zipParts } from "./zip-parts.ts";

export type Generated = { id: string; rows: string[] };

type File = { name: string; bytes: Buffer };

/** Writes to a folder, or to the kind of file that the name ends in. */
export async function writeInputs(out: string, inputs: Iterable<Generated>): Promise<void> {
  const ending = out === "-" ? "jsonl" : /\.((?:jsonl|tar)(?:\.gz)?|zip|tgz)$/i.exec(out)?.[1].toLowerCase();
  try {
    mkdirSync(ending ? dirname(out) : out, { recursive: true });
    if (!ending) {
      let count = 0;
      for (const { name, bytes } of filesOf(inputs)) {
        writeFileSync(join(out, name), bytes);
        // Waiting for the event loop now and then lets the progress bar be drawn.
        if (++count % 256 === 0) await new Promise(setImmediate);
      }
      const others = readdirSync(out).length - count;
      if (others > 0) say(`note: the folder also holds ${others} other files`);
      return;
    }
  } catch (error) {
    throw cannotWrite(out, error);
  }

  const parts = ending.startsWith("jsonl")
    ? jsonLines(inputs)
    : ending === "zip"
      ? zipParts(filesOf(inputs))
      : tarParts(filesOf(inputs));
  const destination = new Destination(out);
  const stopListening = onInterrupt(() => destination.discard());
  try {
    const chunks = ending.endsWith("gz") ? Readable.from(joined(parts)).compose(createGzip()) : joined(parts);
    for await (const chunk of chunks) destination.write(chunk);
    destination.commit();
  } catch (error) {
    throw error instanceof RunError || error instanceof ClosedPipe ? error : cannotWrite(out, error);
  } finally {
    stopListening();
    destination.discard();
  }
}

function* filesOf(inputs: Iterable<Generated>): Generator<File> {
  for (const { id, rows } of inputs) yield { name: `${id}.txt`, bytes: Buffer.from(`${rows.join("\n")}\n`) };
}

function* jsonLines(inputs: Iterable<Generated>): Generator<Buffer> {
  for (const input of inputs) yield Buffer.from(`${JSON.stringify(input)}\n`);
}

/** Gathers small buffers into chunks of at least 64 KB, so that there are few writes. */
async function* joined(parts: Iterable<Buffer>): AsyncGenerator<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for (const part of parts) {
    held.push(part);
    size += part.length;
    if (size < 1 << 16) continue;
    yield Buffer.concat(held.splice(0));
    size = 0;
    await new Promise(setImmediate);
  }
  yield Buffer.concat(held);
}

/** A tar archive is made of blocks of this many bytes. */
const BLOCK = 512;

/** Writes plain files with no owner and no time, so that the same files give the same bytes. */
function* tarParts(files: Iterable<{ name: string; bytes: Buffer }>): Generator<Buffer> {
  for (const { name, bytes } of files) {
    const member = Buffer.alloc(BLOCK + Math.ceil(bytes.length / BLOCK) * BLOCK);
    const header = new Header({
      path: name,
      type: "File",
      mode: 0o644,
      uid: 0,
      gid: 0,
      size: bytes.length,
      mtime: new Date(0),
    });
    header.encode(member);
    // The header holds 100 bytes of a name, ASCII or not, and would silently cut a longer one.
    if (Buffer.byteLength(name) > 100) throw new Error(`the name ${name} is over 100 bytes long`);
    bytes.copy(member, BLOCK);
    yield member;
  }
  yield Buffer.alloc(2 * BLOCK);
}
