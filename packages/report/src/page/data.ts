/** What a page hands to its script. */
import type { Answer } from "@orecart/core/puzzle";
import type { Tone } from "./parts.ts";

export type ReplayFloor = {
  name: string;
  rows: readonly string[];
  /** The result, for a run that may be longer than a page would search. */
  answer?: Answer;
  note?: string;
};

export type Cell = string | number | null;

export type Table = {
  label: string;
  columns: string[];
  /** The column that has a menu to filter by, and the colour of each of its values. */
  group: { column: number; tones: Record<string, Tone> };
  /** `floor` is an index into the page's floors. */
  rows: { cells: Cell[]; floor?: number }[];
};

export type PageData = { floors: ReplayFloor[]; table?: Table };
