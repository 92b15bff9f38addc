/** Reads a time as a platform or a site spells it. */
import type { HandIn } from "./learner.ts";

/** The languages that Moodle is most used in. */
const LOCALES = "en de fr es pt it nl sv da nb fi pl cs ro tr ru uk el id".split(" ");

const CLOCK = /(?<![\d+:-])(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:\s*([ap])\.? ?m\b\.?)?/i;
const ZONE = /^(?:Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?)?(?: \(.*\))?$/;

type Day = [year: number, month: number, day: number];

let months: Map<string, number> | undefined;

/** The month that a word names, counted from 1. Some languages inflect the name within a date. */
function monthOf(word: string): number | undefined {
  months ??= new Map(
    Array.from({ length: 12 }, (_, month) => {
      const named = (locale: string, options: Intl.DateTimeFormatOptions) =>
        new Intl.DateTimeFormat(locale, options)
          .formatToParts(new Date(2026, month, 15))
          .find(({ type }) => type === "month")?.value ?? "";
      const names = LOCALES.flatMap((locale) => [
        named(locale, { month: "long" }),
        named(locale, { month: "long", day: "numeric" }),
      ]);
      return [...names, named("en", { month: "short" }), named("en-GB", { month: "short" })].map(
        (name): [string, number] => [name.toLowerCase(), month + 1],
      );
    }).flat(),
  );
  return months.get(word.toLowerCase());
}

/** Every day that a date could mean. With slashes or dashes, either the day or the month may come first. */
function daysOf(date: string): Day[] {
  const parts = date.match(/\d+/g) ?? [];
  const [first, second, third] = parts.map(Number);
  const month = date
    .match(/\p{L}{3,}/gu)
    ?.map(monthOf)
    .findLast(Boolean);
  let days: Day[] = [];
  if (month && parts.length === 2) days = [first > 31 ? [first, month, second] : [second, month, first]];
  else if (parts.length === 3 && parts[0].length === 4) days = [[first, second, third]];
  else if (parts.length === 3) {
    const year = third < 100 ? 2000 + third : third;
    days =
      date.includes(".") || first === second
        ? [[year, second, first]]
        : [
            [year, second, first],
            [year, first, second],
          ];
  }
  // A year of two digits may come first too.
  if (parts.length === 3 && parts.every(({ length }) => length <= 2))
    days.push([2000 + first, second, third]);
  return days.filter(
    ([year, month, day]) =>
      year > 1970 && month <= 12 && new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day,
  );
}

/** Every time that a text could mean, in ISO 8601, with a zone only if the text has one. */
function readingsOf(text: string): string[] {
  if (/^\d{10}(?:\d{3}|\.\d+)?$/.test(text))
    return [new Date(Number(text) * (/^\d{13}$/.test(text) ? 1 : 1000)).toISOString()];
  const clock = CLOCK.exec(text);
  const [whole = "", hours, minutes, seconds = "00", half] = clock ?? [];
  const after = clock ? text.slice(clock.index + whole.length).trim() : "";
  const zone = ZONE.exec(after);
  // A zone that we do not know could move the time by a day.
  if (!zone) return [];
  const offset = zone[1] ? `${zone[1]}:${zone[2] ?? "00"}` : after && "Z";
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const padded = (value: number | string) => String(value).padStart(2, "0");
  // A date alone could be any time of that day.
  const clocks = clock ? [`${padded(hour)}:${minutes}:${seconds}${offset}`] : ["00:00:00", "23:59:59"];
  return daysOf(text.slice(0, clock?.index)).flatMap((day) =>
    clocks.map((each) => `${day.map(padded).join("-")}T${each}`),
  );
}

export function handInOf(text: string): HandIn {
  const readings = readingsOf(text);
  if (readings.length === 1) return { time: readings[0] };
  return /[\p{L}\d]/u.test(text) ? { unclearTime: { text, readings } } : {};
}
