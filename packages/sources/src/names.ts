import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

/** A name stored with no word of its encoding: UTF-8 if it can be, and otherwise in `legacy`. */
export function decodeName(bytes: Buffer, legacy: "cp437" | "windows-1252"): string {
  const text = bytes.toString();
  if (!text.includes("\ufffd") || isUtf8(bytes)) return text;
  const iconv: typeof import("iconv-lite") = createRequire(import.meta.url)("iconv-lite");
  return iconv.decode(bytes, legacy);
}

/** An archive member's name with `/` between its parts, and without the `./` that `tar -c .` adds. */
export function memberName(stored: string): string {
  const name = stored.includes("\\") ? stored.replaceAll("\\", "/") : stored;
  return name.startsWith("./") ? name.slice(2) : name;
}
