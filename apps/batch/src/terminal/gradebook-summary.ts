import { counted, grouped, printable } from "@orecart/messages";
import type { GradebookFiller } from "../gradebook/filler.ts";
import { paint } from "./print.ts";

const INDENT = " ".repeat(10);

/** No list is cut short: the teacher has to deal with each name. */
export function gradebookLines({ book, file, points, filling }: GradebookFiller): string[] {
  if (!filling) return [];
  const { kind, column, most, people, sheet, hasRoundedIds } = book;
  const { filled, replaced, sentNothing, excused, unmatched, unjudged } = filling;
  const list = (colour: "yellow" | "red", what: string, names: string[]) =>
    names.length > 0 &&
    `${paint(colour, `${grouped(names.length)} ${what}`)}: ${printable(names.join("; "))}`;
  const details = [
    replaced > 0 && `${counted(replaced, "earlier grade")} changed`,
    most !== undefined &&
      most !== points &&
      paint("yellow", `the column is out of ${most}, but --points is ${points}`),
    hasRoundedIds && paint("yellow", "a spreadsheet has rounded some ids, as in 1.2E+11; use a fresh export"),
    !sheet.isUtf8 &&
      (kind === "canvas" || kind === "moodle") &&
      paint("yellow", "it is not in UTF-8, as the export was; save it as CSV UTF-8 before you upload it"),
    list("yellow", "sent nothing to grade, left as they were", sentNothing),
    list("yellow", "excused, left as they were", excused),
    list("red", "could not be judged, left as they were", unjudged),
    ...unmatched.map(
      ({ name, doubt }) => `${paint("red", "not matched")}: ${printable(`${name}: ${doubt}`)}`,
    ),
  ];
  const place = printable(`"${column.title}" in ${file}`);
  return [
    `gradebook ${kind}: ${grouped(filled)} of ${grouped(people.length)} filled in, under ${place}`,
    ...details.flatMap((detail) => (detail ? INDENT + detail : [])),
  ];
}
