const BLOCK = 512;
/** Where each field of a ustar header begins. */
enum At {
  Mode = 100,
  Size = 124,
  Time = 136,
  Checksum = 148,
  Type = 156,
  Magic = 257,
  Device = 329,
}

const octal = (value: number, width: number) => `${value.toString(8).padStart(width - 2, "0")} \0`;

/** Writes plain files with no owner and no time, so that the same files give the same bytes. */
export function* tarParts(files: Iterable<{ name: string; bytes: Buffer }>): Generator<Buffer> {
  for (const { name, bytes } of files) {
    const member = Buffer.alloc(BLOCK + Math.ceil(bytes.length / BLOCK) * BLOCK);
    if (member.write(name) > At.Mode) throw new Error(`the name ${name} is over ${At.Mode} bytes long`);
    member.write(octal(0o644, 8) + octal(0, 8).repeat(2), At.Mode);
    member.write(octal(bytes.length, 12), At.Size);
    member.write(octal(0, 12), At.Time);
    member.write("0", At.Type);
    member.write("ustar\x0000", At.Magic);
    member.write(octal(0, 8).repeat(2), At.Device);
    member.fill(" ", At.Checksum, At.Type);
    member.write(
      octal(
        member.reduce((sum, byte) => sum + byte, 0),
        8,
      ),
      At.Checksum,
    );
    bytes.copy(member, BLOCK);
    yield member;
  }
  yield Buffer.alloc(2 * BLOCK);
}
