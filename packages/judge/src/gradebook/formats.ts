/** Where each platform's export keeps its people and its grades. */

export type Kind = "canvas" | "moodle" | "brightspace" | "blackboard" | "roster";

/** A column that takes points. `most` is its maximum as the file spells it. */
export type GradeColumn = { at: number; title: string; most?: string };

export type Format = {
  kind: Kind;
  /** The columns that hold ids. In a platform's export the first is the one that its downloads use. */
  ids: number[];
  /** One column, or the given name's and the family name's. */
  names: number[];
  /** Columns that may hold the name of a team. */
  teams?: number[];
  grades: GradeColumn[];
};

type Reader = (header: string[], rows: string[][]) => Format | undefined;

const ID =
  /^(?:(?:learner|student|user|login|sis(?:user|login)|orgdefined|net|s)?id|idnumber|student(?:number|no)|username|login|email(?:address)?)$/;
const FULL_NAME = /^(?:(?:full|learner|student)?name|learner|student)$/;
const NUMBER = /^\d+(?:[.,]\d+)?$/;
export const isMaximaRow = (cells: string[]) => cells.some((cell) => /^points\spossible$/i.test(cell));

function placesOf(header: string[], pattern: RegExp): number[] {
  return header.flatMap((title, at) => (pattern.test(title.toLowerCase().replace(/[\s_.-]/g, "")) ? at : []));
}

function namesIn(header: string[]): number[] {
  const [given] = placesOf(header, /^(?:first|given|fore)name$/);
  const [family] = placesOf(header, /^(?:last|family|sur)name$/);
  return given >= 0 && family >= 0 ? [given, family] : placesOf(header, FULL_NAME).slice(0, 1);
}

/** The pattern's groups are the title and the maximum. */
function gradesIn(header: string[], pattern: RegExp): GradeColumn[] {
  return header.flatMap((text, at) => {
    const [, title, most] = pattern.exec(text) ?? [];
    return title ? { at, title, most } : [];
  });
}

const canvas: Reader = (header, rows) => {
  const maxima = rows.find(isMaximaRow);
  const grades = gradesIn(header, /^(.*\S) ?\(\d+\)$/s).map((each) => ({ ...each, most: maxima?.[each.at] }));
  const [id] = placesOf(header, /^id$/);
  if (id === undefined || placesOf(header, /^section$/).length === 0 || grades.length === 0) return undefined;
  return { kind: "canvas", ids: [id, ...placesOf(header, ID)], names: namesIn(header), grades };
};

/** The headings are in the teacher's language, but after the grade come its maximum, a yes or no, and a time. */
const moodle: Reader = (header, all) => {
  const [id = 0, grade, most] = [/^identifier$/, /^grade$/, /^maximumgrade$/].map(
    (title) => placesOf(header, title)[0],
  );
  const rows = all.filter((row) => /^\D{2,}\d+$/.test(row[id] ?? ""));
  if (rows.length * 2 <= all.length) return undefined;
  const isEnglish = grade !== undefined && /^identifier$/i.test(header[id]);
  const isGrade = (row: string[], at: number) => {
    const [grade, most, canChange = "", ...rest] = row.slice(at);
    const isMarked = (grade === "" || NUMBER.test(grade)) && NUMBER.test(most) && most === rows[0][at + 1];
    return isMarked && /^\p{L}/u.test(canChange) && rest.some((cell) => /^-$|\d[:.]\d\d/.test(cell));
  };
  const at = isEnglish
    ? grade
    : header.findIndex((title, at) => title && rows.every((row) => isGrade(row, at)));
  if (at < 0) return undefined;
  if (header[at + 1] === "Scale") throw new Error("the assignment is graded on a scale; expected points");
  const names = isEnglish ? namesIn(header) : at > 2 ? [1] : [];
  const teams = isEnglish ? placesOf(header, /^group$/) : [at - 1, at - 2].filter((column) => column > 1);
  const grades = [{ at, title: header[at], most: rows[0][most ?? at + 1] }];
  return { kind: "moodle", ids: [id], names, teams, grades };
};

const brightspace: Reader = (header) => {
  const grades = gradesIn(header, /^(.+?) Points Grade(?: ?<(?:.*MaxPoints:([\d.,]+))?.*)?$/s);
  if (grades.length === 0 && !header.includes("End-of-Line Indicator")) return undefined;
  return { kind: "brightspace", ids: placesOf(header, ID), names: namesIn(header), grades };
};

/** In any language it begins with the family name, the given name and the user name. */
const blackboard: Reader = (header) => {
  if (!header.some((title) => /\] ?\|\d+$|\[Total Pts: /.test(title))) return undefined;
  // A total is "up to" its maximum, and takes no points.
  const grades = gradesIn(header, /^(.+?) ?\[[^:[]+: ([\d.,]+)(?![\d.,]| Text)[^[]*\](?: ?\|\d+)?$/s);
  const [user] = placesOf(header, /^username$/);
  if (user === undefined) return { kind: "blackboard", ids: [2], names: [1, 0], grades };
  return { kind: "blackboard", ids: [user, ...placesOf(header, ID)], names: namesIn(header), grades };
};

const roster: Reader = (header) => {
  const [ids, names] = [placesOf(header, ID), namesIn(header)];
  const grades = placesOf(header, /^(?:points|grade|score|mark)s?$/).map((at) => ({ at, title: header[at] }));
  return ids.length + names.length > 0 ? { kind: "roster", ids, names, grades } : undefined;
};

/** Undefined if `header` is no gradebook's. `rows` are those below it. */
export function formatOf(header: string[], rows: string[][]): Format | undefined {
  for (const read of [canvas, brightspace, blackboard, moodle, roster]) {
    const format = read(header, rows);
    if (format) return format;
  }
  return undefined;
}
