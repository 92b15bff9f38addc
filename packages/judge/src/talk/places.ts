/**
 * Where an answer stands in what a solution printed: the nth value with some label. A place has to hold the right
 * answer for every input, so printing many numbers gains nothing.
 */
import { stripVTControlCharacters } from "node:util";
import type { Value } from "../suite/question.ts";

/** A negative `nth` counts from the end. */
export type Place = { reading: keyof typeof READINGS; label: string; nth: number };
type Token = { value: string; index: number };
/** The tokens under each label, and for each value the labels under which it stands, with its turn there. */
type Index = { labels: Map<string, Token[]>; values: Map<string, [label: string, at: number][]> };

const READINGS = {
  numbers: /(?:(?<![\w)-])-)?\d+(?:\.\d+)?(?:e[+-]\d+)?|\b(?:NaN|undefined|null|None|Infinity)\b/g,
  thousands: /(?:(?<![\w)-])-)?\d+(?:,\d{3})*(?!\d)/g,
  words: /[^\s"',]+/g,
  ends: /(?<=^\s*|[:=]\s+)\S.*?(?=\s*$)/g,
};
/** Of the values at each end of the output, and of the text on each side of a value. */
const MOST_VALUES = 1000;
const MOST_CHARACTERS = 50;
const SAMPLE_LINE = 2000;

const shapeOf = (text: string) => text.replace(/\d+(?:\.\d+)?/g, "#");

export class Transcript {
  readonly #lines: string[];
  readonly #indexes = new Map<string, Index>();

  constructor(text: string) {
    const lines = stripVTControlCharacters(text).split(/[\r\n]+/);
    this.#lines = lines.map((line) => line.slice(-SAMPLE_LINE).replace(/\s+/g, " ").trim()).filter(Boolean);
  }

  read({ reading, label, nth }: Place): Token | undefined {
    return this.#index(reading).labels.get(label)?.at(nth);
  }

  /** The last in the output come first, and for each value the strictest label. */
  placesOf(value: Value): Place[] {
    const readings = /^-?[\d.]+$/.test(String(value))
      ? (["numbers", "thousands"] as const)
      : (["ends", "words"] as const);
    const found: [Place, Token][] = [];
    for (const reading of readings) {
      const { labels, values } = this.#index(reading);
      for (const [label, at] of values.get(String(value)) ?? []) {
        const tokens = labels.get(label) as Token[];
        for (const nth of [at, at - tokens.length]) found.push([{ reading, label, nth }, tokens[at]]);
      }
    }
    found.sort(([a, one], [b, other]) => other.index - one.index || Number(a.label[0]) - Number(b.label[0]));
    return found.slice(0, 200).map(([place]) => place);
  }

  /** A label's first character is its rank in strictness. */
  #index(reading: Place["reading"]): Index {
    const known = this.#indexes.get(reading);
    if (known) return known;
    const { labels, values }: Index = { labels: new Map(), values: new Map() };
    const matches = this.#lines.flatMap((line, row) =>
      Array.from(line.matchAll(READINGS[reading]), (match) => ({ match, row })),
    );
    matches.splice(MOST_VALUES, Math.max(0, matches.length - 2 * MOST_VALUES));
    for (const { match, row } of matches) {
      const [line, start, end] = [this.#lines[row], match.index, match.index + match[0].length];
      const before = line.slice(Math.max(0, start - MOST_CHARACTERS), start);
      const after = line.slice(end, end + MOST_CHARACTERS);
      const above = this.#lines[row - 1]?.slice(0, MOST_CHARACTERS) ?? "";
      const value =
        reading === "thousands" ? match[0].replaceAll(",", "") : match[0].replace(/(?<=^-?\d+)\.0+$/, "");
      const token = { value, index: row * SAMPLE_LINE + start };
      const stands = values.get(value) ?? [];
      values.set(value, stands);
      const own = [`0${before}\n${after}`, `1${shapeOf(`${before}\n${after}`)}`, `2${shapeOf(before)}`];
      for (const label of [...own, `3${shapeOf(`${before}\n${above}`)}`, "4"]) {
        const tokens = labels.get(label) ?? [];
        labels.set(label, tokens);
        stands.push([label, tokens.push(token) - 1]);
      }
    }
    this.#indexes.set(reading, { labels, values });
    return { labels, values };
  }
}

/** Completes "part1 is …". */
export function describePlace({ reading, label, nth }: Place): string {
  const noun = reading === "numbers" || reading === "thousands" ? "number" : "text";
  const count = nth < 0 ? -nth : nth + 1;
  const which =
    count > 1
      ? `${noun} ${count}${nth < 0 ? " from the end" : ""}`
      : `the ${nth < 0 ? "last" : "first"} ${noun}`;
  if (label === "4") return `${which} printed`;
  const [before, other = ""] = label
    .slice(1)
    .split("\n")
    .map((part) => part.trim());
  if (before) return `${which} printed after “${before}”`;
  if (other) return `${which} printed ${label[0] === "3" ? "under" : "before"} “${other}”`;
  return `${which} printed ${label[0] === "2" ? "at the start of a line" : "on a line of its own"}`;
}
