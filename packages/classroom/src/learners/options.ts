/** What a user can say about a download. It stands apart from the code that reads one, so that a command starts quickly. */

export const LAYOUTS = [
  "files",
  "folders",
  "sections",
  "moodle",
  "blackboard",
  "brightspace",
  "gradescope",
  "canvas",
] as const;
export type Layout = (typeof LAYOUTS)[number];

const DUE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?\s?(Z|[+-]\d\d:\d\d)?)?$/;
const CLOCK = "2026-09-04T23:59:59".length;

/** The last second that is on time: a day or a minute is due at its end. */
export function parseDue(text: string): string {
  const [, day, minute = "23:59", second = ":59", zone = ""] = DUE.exec(text.trim()) ?? [];
  const clock = `${day}T${minute}${second}`;
  if (new Date(`${clock}Z`).toJSON()?.startsWith(clock) && Date.parse(clock + zone)) return clock + zone;
  throw new Error("Expected a time such as 2026-09-04, 2026-09-04T23:59 or 2026-09-04T23:59+02:00.");
}

/** A time without a zone is compared by the clock's reading. For any other, `due` is by default in the local zone. */
export function isAfter(time: string, due: string): boolean {
  return time.length === CLOCK ? time > due.slice(0, CLOCK) : Date.parse(time) > Date.parse(due);
}
