export type Container = "zip" | "gzip" | "tar";

/** Enough of a file's start to know it by. */
export const HEAD_BYTES = 512;

/** Zips by their bytes, but one document to the person who sent them. */
const DOCUMENT = /\.(?:docx|xlsx|pptx|od[tsp]|pages|numbers)$/i;

export function containerOf(head: Uint8Array, name: string): Container | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return "gzip";
  if (head[0] === 0x50 && head[1] === 0x4b && [3, 5, 7].includes(head[2]) && head[3] === head[2] + 1) {
    return DOCUMENT.test(name) ? undefined : "zip";
  }
  return head.length >= HEAD_BYTES && isTarHeader(head, name) ? "tar" : undefined;
}

/** The checksum identifies the oldest tars too, which have no magic word. An empty tar is all zeros. */
function isTarHeader(head: Uint8Array, name: string): boolean {
  if (head[155] !== 0 && head[155] !== 0x20) return false;
  let sum = 8 * 0x20;
  for (let at = 0; at < HEAD_BYTES; at++) if (at < 148 || at >= 156) sum += head[at];
  if (sum === 8 * 0x20) return /\.(?:tar|tgz|tar\.gz)$/i.test(name);
  return Number.parseInt(String.fromCharCode(...head.subarray(148, 156)), 8) === sum;
}

export function isJsonLinesName(name: string): boolean {
  return /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(name);
}

/** Worth opening while listing. A container with any other name is found later, when its bytes are read. */
export function hasContainerName(name: string): boolean {
  return /\.(?:zip|tar|t?gz|jsonl|ndjson)$/i.test(name);
}
