import type { Limits } from "@orecart/sources";
import type { Style } from "./output/format.ts";

/** One of `count` shards of a run. `index` counts from 1. */
export type Shard = { index: number; count: number };

export function parseShard(text: string): Shard {
  const [index, count] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new Error("Expected I/N with I from 1 to N, such as 2/8.");
}

/** What every job's run takes. */
export type RunOptions = Limits & {
  /** Where to write the rows as well as yielding them. `-` is standard output. */
  out?: string;
  format: Style["format"];
  excel?: boolean;
  expect?: string;
  include?: string[];
  exclude?: string[];
  nameEncoding?: string;
  workers: number;
  resume?: boolean;
  shard?: Shard;
  signal?: AbortSignal;
};
