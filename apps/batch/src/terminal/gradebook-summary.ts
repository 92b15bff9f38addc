import type { Difference } from "@orecart/classroom/gradebook";
import { grouped, printable } from "@orecart/messages";
import type { GradebookFiller } from "../gradebook/filler.ts";
import { paint } from "./print.ts";
import { INDENT } from "./summary-lines.ts";

/** Describes what went into the gradebook. No list is cut short, because the teacher has to deal with each name. */
export function gradebookLines({ book, file, points, filling, isRegrade }: GradebookFiller): string[] {
  if (!filling) return [];
  const { kind, column, most, people, hasRoundedIds } = book;
  const { filled, replaced, kept, sentNothing, excused, locked, unmatched, unjudged, groups } = filling;
  const list = (colour: "yellow" | "red", what: string, names: string[]) =>
    names.length > 0 &&
    `${paint(colour, `${grouped(names.length)} ${what}`)}: ${printable(names.join("; "))}`;
  const keptLine = ({ name, cell, points: given }: Difference) =>
    `${paint(isRegrade ? "yellow" : "red", isRegrade ? "kept as set by hand" : "kept")}: ${printable(`${name} has ${cell}, and this run gives ${given}`)}`;
  const details = [
    most !== undefined &&
      most !== points &&
      paint("yellow", `the column is out of ${most}, but --points is ${points}`),
    hasRoundedIds && paint("yellow", "a spreadsheet has rounded some ids, as in 1.2E+11; use a fresh export"),
    list(
      "yellow",
      "changed",
      replaced.map(({ name, cell, points: given }) => `${name} from ${cell} to ${given}`),
    ),
    ...kept.map(keptLine),
    kept.length > 0 &&
      !isRegrade &&
      "add --expect with an earlier run's CSV to update only its grades, or --overwrite to replace all",
    list(
      "yellow",
      "named as group work",
      groups.map(({ name, member }) => `${name}, in the row of ${member}`),
    ),
    groups.length > 0 &&
      "Canvas gives one member's grade to the whole group, unless members are graded individually",
    groups.length > 0
      ? list("yellow", "left out, who may be in a group and must not be graded apart from it", sentNothing)
      : list(
          "yellow",
          `sent nothing ${unmatched.length > 0 ? "that could be matched" : "to grade"}, left as they were`,
          sentNothing,
        ),
    list("yellow", "excused, left as they were", excused),
    list("yellow", "locked in Moodle, left as they were", locked),
    list("red", "to look at, left as they were", unjudged),
    ...unmatched.map(
      ({ name, doubt }) => `${paint("red", "not matched")}: ${printable(`${name}: ${doubt}`)}`,
    ),
    kind === "moodle" && "upload it before any feedback files, or Moodle skips its rows as out of date",
  ];
  const place = printable(`"${column.title}" in ${file}`);
  return [
    `gradebook ${kind}: ${grouped(filled)} of ${grouped(people.length)} filled in, under ${place}`,
    ...details.flatMap((detail) => (detail ? INDENT + detail : [])),
  ];
}
