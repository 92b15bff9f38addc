import { DEFAULT_LIMITS, Listing, readEntry, received } from "@orecart/sources";
import fc from "fast-check";

/** Each entry as its name and its content in hex, or `!` and why it has none. It is read as a worker would. */
export async function listed(bytes, options = {}) {
  const listing = new Listing([{ name: "a", bytes }], { ...DEFAULT_LIMITS, ...options });
  const entries = [];
  for await (const batch of listing.entries()) {
    for (const entry of received(structuredClone(batch))) {
      try {
        entries.push([entry.name.slice(2), Buffer.from(readEntry(entry, Infinity)).toString("hex")]);
      } catch (error) {
        entries.push([entry.name.slice(2), `!${error.message}`]);
      }
    }
  }
  return { entries, notes: listing.tally.notes() };
}

export const hex = (text) => Buffer.from(text).toString("hex");

export const pathName = fc
  .array(fc.string({ unit: fc.constantFrom(..."ab 0-é表😀"), minLength: 1, maxLength: 60, size: "max" }), {
    minLength: 1,
    maxLength: 4,
  })
  .map((parts) => parts.join("/"));

/** Sizes crowd around a tar's block, and around the largest member that shares a block of entries. */
export const content = fc
  .tuple(
    fc.oneof(
      { weight: 8, arbitrary: fc.nat(40) },
      { weight: 4, arbitrary: fc.integer({ min: 510, max: 514 }) },
      fc.integer({ min: 65_533, max: 65_538 }),
    ),
    fc.string({ unit: fc.constantFrom(..."S.*#\n"), minLength: 1 }),
  )
  .map(([size, text]) => Buffer.alloc(size, text));

/** A few bytes changed, and perhaps the end cut off. */
export const damage = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), { maxLength: 3 }),
    fc.option(fc.nat(), { freq: 2 }),
  )
  .map(([edits, length]) => (original) => {
    const bytes = Buffer.from(original);
    for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
    return bytes.subarray(0, length === null ? undefined : length % bytes.length);
  });

/** Every message is one of ours, and none is an accident of the code. */
export const OUR_MESSAGE =
  /^!(?:the (?:zip|tar|gzip|entry|archive|file)|a (?:symbolic|hard|tar|named))\b(?!.*(?:undefined|NaN))/;
