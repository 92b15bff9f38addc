import { Header } from "tar/header";

const BLOCK = 512;

/** Writes plain files with no owner and no time, so that the same files give the same bytes. */
export function* tarParts(files: Iterable<{ name: string; bytes: Buffer }>): Generator<Buffer> {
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
    // A name beyond ASCII is written whole all the same. Only a long one would be cut.
    if (Buffer.byteLength(name) > 100) throw new Error(`the name ${name} is over 100 bytes long`);
    bytes.copy(member, BLOCK);
    yield member;
  }
  yield Buffer.alloc(2 * BLOCK);
}
