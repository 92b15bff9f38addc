import { createRequire } from "node:module";
import type { Platform } from "../learner.ts";

export const METADATA = "submission_metadata.yml";
/** Between the names of those who handed in together. */
export const AND = " & ";

/** `submission_7700123`, whose senders and time are in the metadata. */
export const gradescope: Platform = (items) => {
  const records = readRecords(items.find(({ name }) => name === METADATA)?.files[0].text);
  return (item) => {
    const id = /^submission_(\d+)$/.exec(item)?.[1];
    if (!id) return undefined;
    const { ":submitters": submitters, ":created_at": created } = records?.[item] ?? {};
    const names = Array.isArray(submitters)
      ? submitters.flatMap((submitter) => submitter?.[":name"] ?? [])
      : [];
    // A time in YAML is in UTC unless it says otherwise.
    const [, day, clock, zone = "Z"] =
      /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[+-]\d\d:\d\d)?$/.exec(String(created)) ?? [];
    const time = day && `${day}T${clock}${zone}`;
    if (names.length > 0) return { name: names.join(AND), id, time };
    return { name: item, id, time, note: `found no name in ${METADATA}` };
  };
};

function readRecords(text?: string): Record<string, Record<string, unknown> | undefined> | undefined {
  if (text === undefined) return undefined;
  const { parse }: typeof import("yaml") = createRequire(import.meta.url)("yaml");
  try {
    return parse(text, { schema: "failsafe", logLevel: "error", uniqueKeys: false, maxAliasCount: -1 });
  } catch {
    // Each row then says that its name is missing.
    return undefined;
  }
}
