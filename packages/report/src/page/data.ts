/** The data that a page embeds as JSON, for its script to read. */
import type { Answer, Rows } from "@orecart/core/puzzle";
import type { Tone } from "./parts.ts";

/**
 * An input that can be opened in the replay. Its name, answer and note no longer apply once it is edited.
 * A link calls it by its `key`, if it has one.
 */
export type ReplayInput = { name: string; key?: string; rows: Rows; answer: Answer; note?: string };

export type Cell = string | number | null;

export type Table = {
  /** The id of its element. A page's main table is called `table`, and any other puts its name before its fields in the address. */
  name: string;
  label: string;
  columns: string[];
  /** The column whose text opens a row's input. By default it is the first. */
  opens?: number;
  /** The column that has a menu to filter by, and the colour of each of its values. */
  group?: { column: number; tones: Record<string, Tone> };
  /** The choices in a second menu, which filters the rows by why they went wrong. */
  causes?: { label: string; names: string[]; areMessages?: boolean };
  rows: {
    cells: Cell[];
    /** An index into the page's inputs. */
    input?: number;
    /** An index into `causes.names`. */
    cause?: number;
    /** A word that the filter finds though no cell shows it. */
    keyword?: string;
    /** Set if the page cannot open the row's input, but `orecart show` can. */
    needsShow?: true;
  }[];
  /** The flags that `orecart show` needs to draw a row's input. */
  showFlags?: string;
  /** If the table leaves out some rows, a sentence that says where to find them. */
  leftOut?: string;
};

/** What a replay needs besides its input: the puzzle's word for an input, such as "floor", and the run's options. */
export type ReplayContext = { noun: string; options: Record<string, unknown> };

export type PageData = ReplayContext & { inputs: ReplayInput[]; tables: Table[] };

/** Writes JSON with every `<` escaped, so that it cannot end the script element that holds it. */
export function embeddedJson(data: unknown): string {
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}
