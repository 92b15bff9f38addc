import { Header } from "tar/header";
import { Pax } from "tar/pax";

/** By path, relative to the scratch folder. */
export type Files = Record<string, string | Uint8Array>;

const BLOCK = 512;

/** Files travel as a tar stream, so that no learner's file is ever written outside the sandbox. */
export function pack(files: Files): Buffer {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = typeof content === "string" ? Buffer.from(content) : content;
    const header = new Header({ path, type: "File", mode: 0o755, size: body.length, mtime: new Date(0) });
    const block = Buffer.alloc(BLOCK);
    const longName = header.encode(block) ? [new Pax({ path }).encode()] : [];
    return [...longName, block, body, Buffer.alloc(-body.length & (BLOCK - 1))];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]);
}
