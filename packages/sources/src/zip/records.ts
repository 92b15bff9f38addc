/** Where each field lies in a zip's records. `Bytes` is the length of a record's fixed part. */

export enum Local {
  Signature = 0x04034b50,
  Flags = 6,
  NameLength = 26,
  ExtraLength = 28,
  Bytes = 30,
}

export enum Central {
  Signature = 0x02014b50,
  System = 5,
  Flags = 8,
  Method = 10,
  Crc = 16,
  StoredSize = 20,
  Size = 24,
  NameLength = 28,
  ExtraLength = 30,
  CommentLength = 32,
  Attributes = 38,
  Offset = 42,
  Bytes = 46,
}

export enum End {
  Signature = 0x06054b50,
  Disk = 4,
  CountOnDisk = 8,
  Count = 10,
  DirectorySize = 12,
  DirectoryStart = 16,
  CommentLength = 20,
  Bytes = 22,
}

export enum Locator64 {
  Signature = 0x07064b50,
  Offset = 8,
  Bytes = 20,
}

export enum End64 {
  Signature = 0x06064b50,
  Disk = 16,
  Count = 32,
  DirectorySize = 40,
  DirectoryStart = 48,
  Bytes = 56,
}

export enum Method {
  Stored = 0,
  Deflated = 8,
}

export function read64(words: DataView, at: number): number {
  return words.getUint32(at, true) + words.getUint32(at + 4, true) * 2 ** 32;
}
