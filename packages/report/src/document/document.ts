/** One model of what Orecart tells people, which can be written as terminal text, Markdown or HTML. */

/** Every string here is plain text. Each writer escapes it in its own way. */
export type Span = string | { text: string; tone: "good" | "bad" | "warn" | "strong" };
export type Text = Span | Span[];

export type Column = { name: string; align: "left" | "right" };

export type Block =
  | { kind: "paragraph"; text: Text }
  | { kind: "list"; items: Text[] }
  /** A screen shows at most `mostLines` of it. */
  | { kind: "code"; text: string; language?: string; mostLines?: number }
  | { kind: "table"; columns: Column[]; rows: Text[][] }
  /** A puzzle's own drawing or prose. It is written as it stands, and only in the format that it is in. */
  | { kind: "verbatim"; format: "terminal" | "markdown"; text: string };

/** `caption` is a phrase that can follow the title and a colon. */
export type Section = { title?: string; caption?: string; blocks: Block[] };

export const left = (name: string): Column => ({ name, align: "left" });
export const right = (name: string): Column => ({ name, align: "right" });
export const paragraph = (...text: Span[]): Block => ({ kind: "paragraph", text });

export function spansOf(text: Text): Span[] {
  return Array.isArray(text) ? text : [text];
}

export function asSentence(caption: string): string {
  return `${caption[0].toUpperCase()}${caption.slice(1)}.`;
}

export function shownLines({ text, mostLines = Infinity }: Block & { kind: "code" }): string[] {
  const lines = text.trimEnd().split("\n");
  return lines.length > mostLines ? [...lines.slice(0, mostLines), `… ${lines.length} lines in all`] : lines;
}
