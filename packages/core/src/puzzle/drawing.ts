import type { Answer, Rows } from "./answer.ts";
import type { Markup } from "./markup.ts";

/** SVG in units of its own, which a page or a sheet scales and places. */
export type Panel = { title?: string; width: number; height: number; body: Markup };

/** A sample drawn in a square of 20 units, and what it means. */
export type Key = { sample: Markup; label: string };

/** Every panel has the same size. */
export type Picture = { sentence: string; panels: Panel[]; keys: Key[] };

type Colour = "bold" | "dim" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";
export type Colors = Record<Colour, (text: string) => string> & { isColorSupported: boolean };

/** Where a drawing goes: its width in characters, and colours that do nothing if it takes none. */
export type Screen = { columns: number; colors: Colors };

/** One solved input, ready to be drawn. */
export type View = {
  /** How it ended, in words. */
  sentence: string;
  lines(screen: Screen): string[];
  /** A thumbnail is one of many in a report, and should be quick and small. */
  picture(size: "full" | "thumbnail"): Picture;
};

export type Drawing<Options = Record<string, unknown>> = {
  /** Undefined where there is nothing to draw, as for some undecided answers. */
  view(rows: Rows, answer: Answer, options: Partial<Options>): View | undefined;
  /**
   * CSS for the classes in its markup. It may use the page's colours, such as `var(--blue)`, which are written out in
   * an SVG file. The classes `ground`, `digit`, `note`, `badge` and, on a `<dl>`, `facts` are styled already.
   */
  style?: string;
  replay?: {
    /**
     * Runs in the page, and sets `globalThis.replayer` to a `Replayer`.
     * `import script from "./replay.ts?embed"` bundles one, and CSS comes the same way.
     */
    script: string;
    /** More CSS, which only a page needs. */
    style?: string;
    /** Why these rows have no replay, if they have none. */
    refusal?(rows: Rows): string | undefined;
  };
};
