/** A teacher's export: its people, and the column that is to take their points. */
import { decodeText } from "@orecart/core/text";
import { findHeader, isFilled } from "@orecart/sources";
import { type Format, formatOf, type GradeColumn, isMaximaRow, type Kind } from "./formats.ts";
import { type DecimalMark, decimalMarkIn, numberIn } from "./numbers.ts";
import { readSheet, type Sheet, type SheetRow } from "./sheet.ts";

const NEW_COLUMN = "points";
/** What Excel leaves of a long number. */
const ROUNDED = /^\d(?:[.,]\d+)?E\+\d+$/i;

/** "No" in the languages that Moodle is most used in. */
const NO =
  /^(?:no|nein|non|nee|não|nej|nei|ei|nie|ne|nu|nem|hayır|нет|ні|не|όχι|いいえ|否|아니오|아니요|لا|לא|tidak|không)$/i;
/** Columns of a roster that are plainly not for points. */
const NOT_FOR_POINTS = /note|comment|remark|feedback|section|group|team|class|mail|phone|age|year|room/i;

/** `handedIn` is the time of their work, as the gradebook spells it. */
export type Person = {
  row: SheetRow;
  name: string;
  ids: string[];
  teams: string[];
  isLocked: boolean;
  handedIn?: string;
};

export type Gradebook = {
  kind: Kind;
  sheet: Sheet;
  header: SheetRow;
  /** Canvas's row of maxima. */
  maxima?: SheetRow;
  people: Person[];
  /** A plain roster's may lie past its last. */
  column: GradeColumn;
  /** The column's maximum, if the file tells it beyond doubt. */
  most?: number;
  decimalMark?: DecimalMark;
  hasRoundedIds: boolean;
} & Pick<Format, "identifying" | "isForTeams">;

/** Throws an Error that says why the file will not do. */
export function readGradebook(bytes: Uint8Array, wanted?: string): Gradebook {
  const trimmed = (cells: string[]) => cells.map((cell) => cell.trim());
  const table = findHeader(decodeText(bytes), (cells, below) => formatOf(trimmed(cells), below.map(trimmed)));
  if (!table) {
    const expected =
      "an export from Canvas, Moodle, Brightspace or Blackboard, or a column called name or id";
    throw new Error(`found no header; expected ${expected}`);
  }
  const { found: format, delimiter, index } = table;
  const sheet = readSheet(bytes, delimiter);
  const header = sheet.rows[index];
  const rows = sheet.rows.slice(index + 1).filter(({ cells }) => cells.some(isFilled));
  const long = rows.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
  if (long) {
    const cause = `found more cells than the header has; quote a name that holds '${sheet.delimiter}'`;
    throw new Error(`line ${long.line}: ${cause}`);
  }
  const column = chooseColumn(format, header.cells, wanted);
  const people = rows
    .filter(({ cells }) => !isMaximaRow(cells))
    .map((row) => personOf(row, format))
    .filter(({ name }) => name);
  if (people.length === 0) throw new Error("found nobody below the header");
  if (column.isPercentage) {
    throw new Error(
      `"${column.title}" is shown as a percentage, and it is not known how Blackboard would read points there; set the column's primary display to Score, and export it again`,
    );
  }
  if (wanted === undefined && format.kind === "roster")
    requireOnlyChoice(column, format, header.cells, people);
  const decimalMark = decimalMarkIn(
    [column.most ?? "", ...rows.flatMap(({ cells }) => cells)],
    sheet.delimiter,
  );
  const most = numberIn(column.most ?? "", decimalMark) || undefined;
  const maxima = rows.find(({ cells }) => isMaximaRow(cells));
  const hasRoundedIds = rows.some(({ cells }) => format.ids.some((at) => ROUNDED.test(cells[at])));
  const { kind, identifying, isForTeams } = format;
  return {
    kind,
    sheet,
    header,
    maxima,
    people,
    column,
    most,
    decimalMark,
    hasRoundedIds,
    identifying,
    isForTeams,
  };
}

function chooseColumn({ kind, ids, names, grades }: Format, header: string[], wanted?: string): GradeColumn {
  const is = (title: string) => title.normalize().toLowerCase() === wanted?.normalize().trim().toLowerCase();
  const titled = grades.filter(({ at, title }) => is(title) || is(header[at]));
  const others = header.flatMap((title, at) =>
    is(title) && !ids.includes(at) && !names.includes(at) ? { at, title } : [],
  );
  // A platform's other columns, such as its totals, take no points.
  const found = wanted === undefined ? grades : titled.length > 0 || kind !== "roster" ? titled : others;
  if (found.length === 1) return found[0];
  if (found.length === 0 && kind === "roster" && !header.some(is)) {
    return { at: header.length, title: wanted ?? NEW_COLUMN };
  }
  const choices = (found.length > 0 ? found : grades).map(({ at }) => `"${header[at]}"`).join(", ");
  if (found.length > 1) throw new Error(`found several columns for points; choose with --column: ${choices}`);
  const which = wanted === undefined ? "for points" : `for points called ${wanted}`;
  const advice = choices ? `it has ${choices}` : "make the assignment first, and export it too";
  throw new Error(`found no column ${which}; ${advice}`);
}

/** A roster's `Grade` may be the course's, with the assignment's column waiting beside it. */
function requireOnlyChoice(
  column: GradeColumn,
  { ids, names }: Format,
  header: string[],
  people: Person[],
): void {
  if (column.at === header.length) return;
  const cellsOf = (at: number) => people.map(({ row }) => row.cells[at] ?? "").filter(Boolean);
  const holdsText = (at: number) => cellsOf(at).some((cell) => numberIn(cell, ".") === undefined);
  const rivals = [...header.keys()].filter(
    (at) =>
      ![column.at, ...ids, ...names].includes(at) &&
      header[at] &&
      !NOT_FOR_POINTS.test(header[at]) &&
      !holdsText(at),
  );
  const hasEmptyRival =
    column.title.toLowerCase() !== NEW_COLUMN && rivals.some((at) => cellsOf(at).length === 0);
  if (rivals.length === 0 || !(hasEmptyRival || holdsText(column.at))) return;
  const choices = [column.at, ...rivals].map((at) => `"${header[at]}"`).join(", ");
  throw new Error(`cannot tell which column is for the points; choose with --column: ${choices}`);
}

function personOf(
  row: SheetRow,
  { kind, ids, names, teams = [], changeable = -1, handedIn = -1 }: Format,
): Person {
  const pick = (columns: number[]) => columns.map((at) => row.cells[at] ?? "");
  // Brightspace puts # before an id, and Moodle the word for a participant.
  const prefix = kind === "moodle" ? /^\D+/ : /^#/;
  const own = pick(ids).map((id) => (ROUNDED.test(id) ? "" : id.replace(prefix, "")));
  const name = pick(names).join(" ").trim() || (pick(ids).find(Boolean) ?? "");
  return {
    row,
    name,
    ids: own,
    teams: pick(teams),
    isLocked: NO.test(row.cells[changeable] ?? ""),
    handedIn: row.cells[handedIn],
  };
}
