/**
 * Shard I of N takes every Nth item, starting from the Ith, so that `merge` can restore the order by taking from
 * each in turn.
 */

import type { Batch } from "@orecart/sources";
import { type RunIdentity, sha256 } from "./identity.ts";
import type { Item } from "./job.ts";
import type { Shard } from "./options.ts";
import type { Style } from "./output/format.ts";

/** A manifest is named after its part, with this ending. */
export const MANIFEST = ".shard.json";
/** The `format` by which a manifest is recognised. */
export const MANIFEST_FORMAT = "orecart-shard";
/** Version 2 has the same fields as version 1, but the digest of a class's work is made in another way. */
export const MANIFEST_VERSION = 2;

/** The file that a shard writes beside its output, so that `merge` can check and order the parts. */
export type Manifest = {
  format: typeof MANIFEST_FORMAT;
  version: number;
  shard: Shard;
  identity: RunIdentity;
  /** The number of items in the whole input, not just in this shard, and a digest of them. */
  inputs: { items: number; sha256: string };
  columns: string[];
  added?: number;
  answers: string[];
  style: Style;
  /** The digest of this shard's output. */
  sha256: string;
  /** `[position in this shard, rows]` for each item that did not give exactly one row. */
  spreads: [number, number][];
  /** Whether any row makes the exit code 1. */
  failed: boolean;
  /** The absolute path of --expect, which only `merge` can apply. */
  expect?: string;
};

/**
 * Only the first 256 loose files, and every 256th after them, are read for the digest of the inputs. Reading every
 * file in every shard would defeat the purpose of sharding.
 */
const SAMPLE = 256;

export class Share<T extends Item> {
  readonly #inputs = sha256();
  readonly #part = sha256();
  readonly #spreads: Manifest["spreads"] = [];
  #items = 0;

  constructor(
    readonly shard: Shard,
    readonly fingerprint: (item: T, sampled: boolean) => string | Uint8Array,
  ) {}

  take(items: Batch<T>): Batch<T> {
    return items.filter((item) => {
      const position = this.#items++;
      this.#inputs.update(`${item.name}\0`);
      this.#inputs.update(this.fingerprint(item, position < SAMPLE || position % SAMPLE === 0));
      return position % this.shard.count === this.shard.index - 1;
    });
  }

  /** Notes that `items` items from `position` on gave `rows` rows. The two differ only for a single item. */
  completed(position: number, items: number, rows: number): void {
    if (rows !== items) this.#spreads.push([position, rows]);
  }

  wrote(data: string | Uint8Array): void {
    this.#part.update(data);
  }

  manifest(rest: Omit<Manifest, "format" | "version" | "shard" | "inputs" | "sha256" | "spreads">): string {
    const manifest: Manifest = {
      format: MANIFEST_FORMAT,
      version: MANIFEST_VERSION,
      shard: this.shard,
      inputs: { items: this.#items, sha256: this.#inputs.digest("hex") },
      sha256: this.#part.digest("hex"),
      spreads: this.#spreads,
      ...rest,
    };
    return `${JSON.stringify(manifest)}\n`;
  }
}
