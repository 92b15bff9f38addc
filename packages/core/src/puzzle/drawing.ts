import { visible } from "../text/printable.ts";
import type { Answer, Rows } from "./answer.ts";

/**
 * Text that is markup already. HTML and SVG are only ever built with the `html` tag, which escapes whatever it did
 * not build itself.
 */
export type Markup = { readonly text: string };

export type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return "text" in content ? content.text : content.map(render).join("");
  return visible(String(content)).replace(/[&<>"']/g, (found) => `&#${found.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return { text: parts.map((part, index) => part.replace(/\n +/g, "\n") + render(values[index])).join("") };
}

/** A piece of SVG with its own units, which a page or a sheet scales and places. */
export type Panel = { title?: string; width: number; height: number; body: Markup };

/** One item of a legend: a sample drawn in a square of 20 units, and what it means. */
export type Key = { sample: Markup; label: string };

/** A picture of one solved input. All of its panels have the same size. */
export type Picture = { sentence: string; panels: Panel[]; keys: Key[] };

type Colour = "bold" | "dim" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";
export type Colors = Record<Colour, (text: string) => string> & { isColorSupported: boolean };

/**
 * The terminal that a drawing goes to: its width in characters, and colour functions, which do nothing if it shows
 * no colour.
 */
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
  /**
   * Prepares one solved input for drawing. Returns undefined if there is nothing to draw, as for some undecided
   * answers.
   */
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
