import type { Platform } from "../learner.ts";

/** Institutions part the fields with ` - `, `- ` or `_`. */
const SEPARATOR = "(?: ?- |_)";
const IN_FIELD = "(?:(?!- )[^_])";
/** A date with a year of four digits, and then a clock, in which an underscore may stand for the colon. */
const TIME = String.raw`${IN_FIELD}{0,30}?(?<!\d)20\d\d(?!\d)${IN_FIELD}{0,15}?\s\d\d?\s?[:_.h]?\s?\d\d${IN_FIELD}{0,8}?`;
/** `70101-33001 - Ada Quill - Sep 4, 2026 203 PM`, which may go on with a separator and the file's name. */
const NAME = new RegExp(String.raw`^(\d+)-\d+(${SEPARATOR})(.+?)${SEPARATOR}(${TIME})(?:${SEPARATOR}(.+))?$`);
const CLOCK = /^(.*\d{4}.*?)\s(\d\d?)\s?[:_.h]?\s?(\d\d)\s?(?:([ap])\.?\s?m\.?)?$/i;
const LANGUAGES = ["en", "en-GB", "nl", "de", "fr", "es", "pt", "it", "da", "nb", "sv", "tr", "cy"];

export const brightspace: Platform = () => (item) => {
  const [, id, separator, sender, attempt, path] = NAME.exec(item) ?? [];
  return id ? { ...senderIn(sender, separator), id, path, attempt, time: timeOf(attempt) } : undefined;
};

/** The institution's own id may come before the name: a word with a digit in it, or a user name in a field of its own. */
function senderIn(text: string, separator: string): { name: string; institutionId?: string } {
  const [, institutionId, name] =
    /^(\S*\d{3}\S*?)(?: ?- |_| )(.*\p{L}.*)$/u.exec(text) ??
    (separator === "_" ? /^([^\s_]+)_(.+ .+)$/ : /^(\S+?) ?- (.+)$/).exec(text) ??
    [];
  return name ? { name, institutionId } : { name: text };
}

/** The date is in the teacher's language. With a month that is neither named nor after the year, it is ambiguous. */
function timeOf(text: string): string | undefined {
  const [, date, hour, minute, half] = CLOCK.exec(text) ?? [];
  if (!date) return undefined;
  const numbers = date.match(/\d+/g) ?? [];
  const year = numbers.find((number) => number.length === 4);
  const day = numbers.findLast((number) => number.length <= 2);
  const month =
    numbers.length === 3 && numbers[0] === year
      ? Number(numbers[1])
      : wordsOf(date).map(monthOf).find(Boolean);
  if (!month || !day) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const time = Date.UTC(Number(year), month - 1, Number(day), hours, Number(minute));
  return new Date(time).toJSON()?.replace(".000Z", "");
}

const wordsOf = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

let months: Map<string, number> | undefined;

function monthOf(word: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) =>
      (["long", "short"] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(language, { month });
        return Array.from({ length: 12 }, (_, index): [string, number] => [
          wordsOf(format(new Date(2000, index, 15))).join(""),
          index + 1,
        ]);
      }),
    ),
  );
  return months.get(word);
}
