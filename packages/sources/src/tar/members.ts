/** Walks a tar's headers. The caller reads or skips each member's data, and its padding, before taking the next. */
import { type Naming, readMemberName } from "../names.ts";
import type { Reader } from "../reader.ts";
import { Unreadable } from "../unreadable.ts";
import { damaged, type Extended, readRecords, type Sparse, withoutNul } from "./extended.ts";
import { BLOCK, Field, hasPrefix, isBlank, isHeader, numberAt, padded, textEnd } from "./header.ts";
import { readOldMap } from "./sparse.ts";

/** `size` is that of the data as stored. `type` is the header's own letter. */
export type Member = { name: string; type: string; size: number; link: string; sparse: Sparse | undefined };

/** A tar is written in records of this many blocks. */
const RECORD_BLOCKS = 20;
const NOTHING: Extended = {};
/** An extended header may be this large. Real ones hold a long name, or the map of a file with very many holes. */
const LARGEST_HEADER = 1 << 22;

export const isFile = ({ type }: Member) => type === "0" || type === "7" || type === "S";
export const isHardLink = ({ type }: Member) => type === "1";

export class Members {
  #gnu = NOTHING;
  #pax = NOTHING;
  /** For each block of a record, the block number and checksum of the last header that was seen in that position. */
  readonly #seen = new Float64Array(2 * RECORD_BLOCKS);
  /** How many bytes the next step needs. */
  #wanted = BLOCK;
  /**
   * Counts the blank blocks since the last member. Two are the end marker, but tars that were joined go on after
   * it.
   */
  #blanks = 0;
  #hasStrayBytes = false;

  constructor(
    private readonly reader: Reader,
    private readonly naming: Naming,
  ) {}

  /** Returns the next member, or undefined if `feed` must first read more bytes. */
  take(): Member | undefined {
    const { reader } = this;
    while (reader.left >= this.#wanted) {
      const { bytes, words, at } = reader;
      this.#wanted = BLOCK;
      if (!isHeader(bytes, words, at) || this.#isLeftOver()) {
        if (isBlank(words, at)) this.#blanks++;
        else if (this.#blanks >= 2) this.#hasStrayBytes = true;
        else throw damaged("a header fails its checksum");
        reader.at += BLOCK;
        continue;
      }
      if (this.#hasStrayBytes) throw damaged("some of it between two members is no header");
      this.#blanks = 0;
      const type = String.fromCharCode(bytes[at + Field.Type] || 0x30);
      const size = numberAt(bytes, at + Field.Size, Field.NumberBytes);
      if (type === "0" || !"xXgLK".includes(type)) return this.#member(type, size);
      if (!(size <= LARGEST_HEADER)) throw damaged("an extended header has an impossible size");
      if (!this.#has(BLOCK + padded(size))) break;
      const body = bytes.subarray(at + BLOCK, at + BLOCK + size);
      if (type === "L") this.#gnu = { ...this.#gnu, name: withoutNul(body) };
      else if (type === "K") this.#gnu = { ...this.#gnu, link: withoutNul(body) };
      else if (type !== "g") this.#pax = readRecords(body);
      reader.at += BLOCK + padded(size);
    }
    return undefined;
  }

  /** Reads more bytes, and returns false at the end of the tar. Like GNU tar, it accepts a missing end marker. */
  async feed(): Promise<boolean> {
    const { reader } = this;
    if (await reader.fill(this.#wanted)) return true;
    if (reader.failure) throw reader.failure;
    const hasRest = reader.bytes.subarray(reader.at).some((byte) => byte !== 0);
    const isCut =
      this.#gnu !== NOTHING ||
      this.#pax !== NOTHING ||
      this.#wanted > BLOCK ||
      (hasRest && this.#blanks === 0);
    if (isCut) throw new Unreadable("truncated", "the tar is truncated");
    if (hasRest || this.#hasStrayBytes) this.naming.tally.warnings.strayBytes++;
    if (this.#blanks === 0) this.naming.tally.warnings.unended++;
    return false;
  }

  /**
   * Whether this header is a stale copy. Old Java tars fill their last record with what their buffer held before,
   * and so repeat headers after the end.
   */
  #isLeftOver(): boolean {
    const { position, bytes, at } = this.reader;
    const block = position / BLOCK;
    const slot = 2 * (block % RECORD_BLOCKS);
    const checksum = numberAt(bytes, at + Field.Checksum, Field.ChecksumBytes);
    const isInLastRecord = this.#blanks >= 2 && slot > 0;
    if (isInLastRecord && this.#seen[slot] === block - RECORD_BLOCKS && this.#seen[slot + 1] === checksum)
      return true;
    this.#seen[slot] = block;
    this.#seen[slot + 1] = checksum;
    return false;
  }

  #has(length: number): boolean {
    if (this.reader.left >= length) return true;
    this.#wanted = length;
    return false;
  }

  #member(type: string, stated: number): Member | undefined {
    const { reader } = this;
    const { bytes, at } = reader;
    const pax = this.#pax;
    const old = type === "S" ? readOldMap(bytes, at) : undefined;
    if (old && old.length > LARGEST_HEADER) throw damaged("the map of a sparse file is too long");
    if (old && !this.#has(old.length)) return undefined;
    // Links, devices, folders and pipes have no data, whatever their size says.
    const size = type >= "1" && type <= "6" ? 0 : (pax.size ?? stated);
    if (!Number.isSafeInteger(size)) throw damaged("a header has an impossible size");
    const link =
      type === "1" || type === "2"
        ? (pax.link ?? this.#gnu.link ?? withoutNul(bytes.subarray(at + Field.Link, at + Field.Magic)))
        : undefined;
    const target = link ? readMemberName(link, 0, link.length, "windows-1252", this.naming) : "";
    const member = { name: this.#name(), type, size, link: target, sparse: old ?? pax.sparse };
    reader.at += old?.length ?? BLOCK;
    this.#gnu = NOTHING;
    this.#pax = NOTHING;
    return member;
  }

  #name(): string {
    const { bytes, words, at } = this.reader;
    const end = textEnd(bytes, at, Field.NameBytes);
    let long = this.#pax.name ?? this.#gnu.name;
    if (!long && hasPrefix(bytes, words, at)) {
      const prefix = bytes.subarray(at + Field.Prefix, textEnd(bytes, at + Field.Prefix, Field.PrefixBytes));
      long = Buffer.concat([prefix, Buffer.from("/"), bytes.subarray(at, end)]);
    }
    if (long) return readMemberName(long, 0, long.length, "windows-1252", this.naming);
    return readMemberName(bytes, at, end, "windows-1252", this.naming);
  }
}
