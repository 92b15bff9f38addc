/** What a page hands to its script. */
import type { Answer, Rows } from "@orecart/core/puzzle";
import type { Tone } from "./parts.ts";

/** An input that opens in the replay. The name, answer and note hold only until it is edited. */
export type Input = { name: string; rows: Rows; answer: Answer; note?: string };

export type Cell = string | number | null;

export type Table = {
  label: string;
  columns: string[];
  /** The column that has a menu to filter by, and the colour of each of its values. */
  group: { column: number; tones: Record<string, Tone> };
  /** A second menu: why a row went wrong. */
  causes: { label: string; names: string[] };
  /** `input` is an index into the page's inputs, and `cause` one into the causes' names. */
  rows: { cells: Cell[]; input?: number; cause?: number }[];
  /** Where to find the rows that the table leaves out, if there are any. */
  leftOut?: string;
};

/** What the replay knows of the run: the word for an input, and the puzzle's options. */
export type Setting = { noun: string; options: Record<string, unknown> };

export type PageData = Setting & { inputs: Input[]; table?: Table };
