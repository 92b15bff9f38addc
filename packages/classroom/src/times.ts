/** Reads a time as a platform or a site spells it. */

/** The languages that Moodle is most used in, where the day comes before the year. */
const LOCALES = "en de fr es pt it nl sv da nb fi pl cs ro tr ru uk el id".split(" ");

const ISO = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/;
const CLOCK = /\b(\d\d?):(\d\d)(?::(\d\d))?(?:\s*([ap])\.? ?m\b)?/i;

let months: Map<string, number> | undefined;

/** The month that a word names, counted from 1. Some languages inflect the name within a date. */
function monthOf(word: string): number | undefined {
  months ??= new Map(
    LOCALES.flatMap((locale) =>
      Array.from({ length: 12 }, (_, month) =>
        [undefined, "numeric" as const].map((day): [string, number] => {
          const parts = new Intl.DateTimeFormat(locale, { month: "long", day }).formatToParts(
            new Date(2026, month, 15),
          );
          return [parts.find(({ type }) => type === "month")?.value.toLowerCase() ?? "", month + 1];
        }),
      ).flat(),
    ),
  );
  return months.get(word.toLowerCase());
}

/**
 * A time in ISO 8601, with a zone only if the text has one. The text may be such a time, seconds or milliseconds since
 * 1970, or a date with its month in words, such as "Friday, 4 September 2026, 2:00 PM".
 */
export function isoTimeOf(text: string): string | undefined {
  if (/^\d{10}(?:\d{3}|\.\d+)?$/.test(text))
    return new Date(Number(text) * (/^\d{13}$/.test(text) ? 1 : 1000)).toISOString();
  const [, day, minute, second = ":00", zone = ""] = ISO.exec(text) ?? [];
  const offset = zone
    .replace("UTC", "Z")
    .replace(/^([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = "00") => `${hours}:${minutes}`);
  return day ? `${day}T${minute}${second}${offset}` : timeInWords(text);
}

function timeInWords(text: string): string | undefined {
  const [clock, hours, minutes, seconds = "00", half] = CLOCK.exec(text) ?? [];
  if (!clock) return undefined;
  const [date, after] = text.split(clock);
  const month = date
    .match(/\p{L}+/gu)
    ?.map(monthOf)
    .find(Boolean);
  const [day, year, ...others] = date.match(/\d+/g) ?? [];
  // What follows the clock may be a zone, without which the time would be wrong.
  if (!month || !day || year?.length !== 4 || others.length > 0 || /[\p{L}\d]/u.test(after)) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const padded = (value: number | string) => String(value).padStart(2, "0");
  return `${year}-${padded(month)}-${padded(day)}T${padded(hour)}:${minutes}:${seconds}`;
}
