/**
 * Where an answer stands in a text that holds other things too: it is the nth value with certain text around it.
 * A place has to hold the right answer for every input, so printing many numbers gains nothing.
 */

import type { Value } from "@orecart/grading";
import { isNumeric, isSameAnswer, wholeNumberIn } from "@orecart/grading";
import { valueText } from "@orecart/messages";

/** `context` is the text around the value, as far as `looseness` keeps it. A negative `nth` counts from the end. */
export type Place = { kind: keyof typeof VALUES; looseness: Looseness; context: string; nth: number };

export enum Looseness {
  /** The same text before and after the value. */
  Same,
  /** The same, but for the numbers in it. */
  SameWords,
  SameWordsBefore,
  SameWordsBeforeAndAbove,
  Anywhere,
}

/** `position` grows through the text. */
export type Token = { value: string; position: number };

/** The tokens in each context, and for each value the places at which it stands. */
type Index = { contexts: Map<string, Token[]>; values: Map<string, { place: Place; tokens: Token[] }[]> };

/** How values are cut out of a line. Text is all that follows a colon, is in quotes, or is a whole line. */
const VALUES = {
  number: /(?:(?<![\w)-])-)?\d+(?:\.\d+)?(?:e[+-]?\d+)?|\b(?:NaN|undefined|null|None|Infinity)\b/gi,
  thousands: /(?:(?<![\w)-])-)?(?<!\d|\d\.)\d+(?:,\d{3})*(?!\.?\d)/g,
  text: /(?<=^|(?:[:=→]|[-=]>|\bis) )(?!.*(?:[:=→]|[-=]>|\bis) )\S.*/g,
  quoted: /(?<=(?:^|[\s:=([{,])(["']))[^"']+(?=\1(?![:\w]))/g,
  lastWord: /(?<=^|\s)\S+?(?=[.!]?$)/g,
  line: /^.+/g,
};
/** Only this many values at each end of the text are looked at. */
const MOST_VALUES = 1000;
/** A context has at most this many characters on each side. */
const CONTEXT_LENGTH = 50;
/** Of a longer line, only the end is looked at. */
const LINE_LENGTH = 2000;
const MOST_PLACES = 200;

const wordsOf = (text: string) => text.replace(/\d+(?:\.\d+)?/g, "#");
const keyOf = ({ looseness, context }: Omit<Place, "kind" | "nth">) => `${looseness}${context}`;

export const holdsText = ({ kind }: Place) => kind !== "number" && kind !== "thousands";

/** A text, indexed by the places of its values. */
export class PlaceIndex {
  readonly #lines: string[];
  readonly #indexes = new Map<string, Index>();

  constructor(text: string) {
    const lines = text.split(/[\r\n]+/);
    this.#lines = lines.map((line) => line.slice(-LINE_LENGTH).replace(/\s+/g, " ").trim()).filter(Boolean);
  }

  read(place: Place): Token | undefined {
    return this.#index(place.kind).contexts.get(keyOf(place))?.at(place.nth);
  }

  /**
   * The text that follows a value, and with `takesEarlier` the lines above it too. Words make a line one statement, as
   * in "3 ore in 17 steps", so the rest of such a line is left out.
   */
  around({ position }: Token, takesEarlier: boolean): string {
    const row = Math.floor(position / LINE_LENGTH);
    const line = this.#lines[row];
    const rest = /\p{L}/u.test(line) ? "" : line.slice(position % LINE_LENGTH);
    return [...(takesEarlier ? this.#lines.slice(0, row) : []), rest, ...this.#lines.slice(row + 1)].join(
      "\n",
    );
  }

  /** The last in the text come first, and for each of them the strictest context. */
  placesOf(value: Value, tolerance?: number): Place[] {
    const kinds = isNumeric(value)
      ? (["number", "thousands", "text"] as const)
      : (["text", "line", "quoted", "lastWord"] as const);
    const whole = tolerance ? undefined : wholeNumberIn(valueText(value));
    const found = kinds.flatMap((kind) => {
      const { values } = this.#index(kind);
      const spellings =
        whole === undefined
          ? [...values.keys()].filter((key) => isSameAnswer(key, value, tolerance))
          : [whole];
      return spellings.flatMap((key) => values.get(key) ?? []);
    });
    const positionOf = ({ place, tokens }: (typeof found)[number]) => tokens[place.nth].position;
    return found
      .sort((a, b) => positionOf(b) - positionOf(a) || a.place.looseness - b.place.looseness)
      .flatMap(({ place, tokens }) => [place, { ...place, nth: place.nth - tokens.length }])
      .slice(0, MOST_PLACES);
  }

  #index(kind: Place["kind"]): Index {
    const known = this.#indexes.get(kind);
    if (known) return known;
    const { contexts, values }: Index = { contexts: new Map(), values: new Map() };
    const matches = this.#lines.flatMap((line, row) =>
      Array.from(line.matchAll(VALUES[kind]), (match) => ({ match, row })),
    );
    matches.splice(MOST_VALUES, Math.max(0, matches.length - 2 * MOST_VALUES));
    for (const { match, row } of matches) {
      const [line, start, end] = [this.#lines[row], match.index, match.index + match[0].length];
      const before = line.slice(Math.max(0, start - CONTEXT_LENGTH), start);
      const around = `${before}\n${line.slice(end, end + CONTEXT_LENGTH)}`;
      const above = this.#lines[row - 1]?.slice(0, CONTEXT_LENGTH) ?? "";
      const value = kind === "thousands" ? match[0].replaceAll(",", "") : match[0];
      const token = { value, position: row * LINE_LENGTH + start };
      const key = wholeNumberIn(value) ?? value;
      const stands = values.get(key) ?? [];
      values.set(key, stands);
      const byLooseness = [around, wordsOf(around), wordsOf(before), wordsOf(`${before}\n${above}`), ""];
      // A last word is an answer only after the same words each time, or "NOT FOUND" would pass for "FOUND".
      if (kind === "lastWord") byLooseness.length = Looseness.SameWords + 1;
      for (const [looseness, context] of byLooseness.entries()) {
        const tokens = contexts.get(keyOf({ looseness, context })) ?? [];
        contexts.set(keyOf({ looseness, context }), tokens);
        stands.push({ place: { kind, looseness, context, nth: tokens.push(token) - 1 }, tokens });
      }
    }
    this.#indexes.set(kind, { contexts, values });
    return { contexts, values };
  }
}

/** Completes "part1 is …". `label` is the one that the text came after, if any. */
export function describePlace(place: Place, verb: string, label?: string): string {
  const { looseness, context, nth } = place;
  const noun = holdsText(place) ? "text" : "number";
  const count = nth < 0 ? -nth : nth + 1;
  const which =
    count > 1
      ? `${noun} ${count}${nth < 0 ? " from the end" : ""}`
      : `the ${nth < 0 ? "last" : "first"} ${noun}`;
  const [before, other = ""] = context.split("\n").map((part) => part.trim());
  if (label || before) return `${which} ${verb} after “${[label, before].filter(Boolean).join(" ")}”`;
  if (looseness === Looseness.Anywhere) return `${which} ${verb}`;
  if (other)
    return `${which} ${verb} ${looseness === Looseness.SameWordsBeforeAndAbove ? "under" : "before"} “${other}”`;
  return `${which} ${verb} ${looseness === Looseness.SameWordsBefore ? "at the start of a line" : "on a line of its own"}`;
}
