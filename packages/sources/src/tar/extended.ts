/** Reads the extended headers that may come before a member: POSIX's records, and GNU's long names. */
import { Unreadable } from "../unreadable.ts";
import { textEnd } from "./header.ts";

/**
 * The layout of a sparse file. `map` has an offset and a length for each segment of data between the holes. If
 * `map` is missing, it is stored at the start of the member's data.
 */
export type Sparse = { size: number; map?: number[] };

export type Extended = { name?: Buffer; link?: Buffer; size?: number; sparse?: Sparse };

export const damaged = (cause: string) => new Unreadable("damaged", `the tar is damaged: ${cause}`);

export function withoutNul(text: Buffer): Buffer {
  return Buffer.from(text.subarray(0, textEnd(text, 0, text.length)));
}

/** Each record is `LENGTH KEY=VALUE\n`, where the length counts all of it. */
export function readRecords(body: Buffer): Extended {
  const extended: Extended = {};
  let sparseName: Buffer | undefined;
  const sparse = () => {
    extended.sparse ??= { size: Number.NaN };
    return extended.sparse;
  };
  for (let at = 0, end = 0; at < body.length && body[at] !== 0; at = end) {
    const space = body.indexOf(0x20, at);
    const equals = body.indexOf(0x3d, at);
    end = at + Number(body.toString("latin1", at, space));
    if (!(at < space && space < equals && equals < end) || body[end - 1] !== 0x0a) {
      throw damaged("an extended header is malformed");
    }
    const key = body.toString("latin1", space + 1, equals);
    const value = body.subarray(equals + 1, end - 1);
    if (value.length === 0) continue;
    if (key === "path") extended.name = withoutNul(value);
    else if (key === "linkpath") extended.link = withoutNul(value);
    else if (key === "size") extended.size = whole(value);
    else if (key === "GNU.sparse.name") sparseName = withoutNul(value);
    else if (key === "GNU.sparse.size" || key === "GNU.sparse.realsize") sparse().size = whole(value);
    else if (key === "GNU.sparse.map") sparse().map = value.toString().split(",").map(whole);
    else if (/^GNU\.sparse\.(?:numblocks|offset|numbytes)$/.test(key)) {
      const map = sparse().map ?? [];
      if (key !== "GNU.sparse.numblocks") map.push(whole(value));
      sparse().map = map;
    }
  }
  return { ...extended, name: sparseName ?? extended.name };
}

export function whole(text: Buffer | string): number {
  return /^\d+$/.test(text.toString()) ? Number(text.toString()) : Number.NaN;
}
