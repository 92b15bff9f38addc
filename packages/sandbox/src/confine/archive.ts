/** Files travel in and out of a sandbox as a tar stream, so that no learner's file is ever written outside one. */
import { Header } from "tar/header";
import { Pax } from "tar/pax";

/** The contents of files, keyed by their paths relative to the scratch folder. */
export type Files = Record<string, string | Uint8Array>;

/** A tar stream is made of blocks of this many bytes. */
const BLOCK = 512;
/** Every file gets this time, long past, so that any later change to it shows. */
const MODIFIED = new Date("2024-01-01");

export function pack(files: Files): Buffer {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = typeof content === "string" ? Buffer.from(content) : content;
    const header = new Header({ path, type: "File", mode: 0o755, size: body.length, mtime: MODIFIED });
    const block = Buffer.alloc(BLOCK);
    const longName = header.encode(block) ? [new Pax({ path }).encode()] : [];
    const padding = (BLOCK - (body.length % BLOCK)) % BLOCK;
    return [...longName, block, body, Buffer.alloc(padding)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]);
}

/** Takes only the plain files, so that no link can come of a compiler's work. */
export async function unpack(archive: Buffer): Promise<Files> {
  const { Parser } = await import("tar/parse");
  const files: Files = {};
  const parser = new Parser({
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => {
        if (entry.type === "File") files[entry.path] = Buffer.concat(chunks);
      });
    },
  });
  return new Promise((resolve, reject) =>
    parser
      .on("end", () => resolve(files))
      .on("error", reject)
      .end(archive),
  );
}
