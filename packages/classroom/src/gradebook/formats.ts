/** Where each platform's export keeps its people and its grades. */

export type Kind = "canvas" | "moodle" | "brightspace" | "blackboard" | "roster";

/** A column that takes points. `most` is its maximum as the file spells it. */
export type GradeColumn = { at: number; title: string; most?: string; isPercentage?: boolean };

export type Format = {
  kind: Kind;
  /** The columns that hold ids. In a platform's export the first is the one that its downloads use. */
  ids: number[];
  /** One column, or the given name's and the family name's. */
  names: number[];
  /** Columns that may hold the name of a team. */
  teams?: number[];
  /** Whether it is sure that the work was handed in by teams. */
  isForTeams?: boolean;
  /** The column that says whether a grade can be changed. */
  changeable?: number;
  /** The column that says when the work was last handed in. */
  handedIn?: number;
  /** Set if an upload should hold only these columns besides ours. */
  identifying?: number[];
  grades: GradeColumn[];
};

type Reader = (header: string[], rows: string[][]) => Format | undefined;

const ID =
  /^(?:(?:learner|student|user|login|sis(?:user|login)|orgdefined|net|s)?id|idnumber|student(?:number|no)|username|login|email(?:address)?)$/;
const FULL_NAME = /^(?:(?:full|learner|student)?name|learner|student)$/;
const NUMBER = /^\d+(?:[.,\s]\d+)*$/;
/** How Blackboard says, in its commonest languages, that a column is shown as a percentage. */
const PERCENTAGE = /(?:percent|prozent|pourcent|porcent|procent|prosent|%)[^[]*\][^[]*$/i;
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
  const grades = gradesIn(header, /^(.*\S) ?[(（]\d+[)）]$/s).map((each) => ({
    ...each,
    most: maxima?.[each.at],
  }));
  const [id] = placesOf(header, /^id$/);
  const [section] = placesOf(header, /^section$/);
  if (id === undefined || section === undefined || grades.length === 0) return undefined;
  const [ids, names] = [[id, ...placesOf(header, ID)], namesIn(header)];
  // Canvas wants every column up to the section, in its own order.
  const identifying = [...header.keys()].filter(
    (at) => at <= section && !grades.some((grade) => grade.at === at),
  );
  return { kind: "canvas", ids, names, identifying: [...identifying, ...ids, ...names], grades };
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
    const [grade, most = "", canChange = "", ...rest] = row.slice(at);
    // In place of a maximum, a scale lists its steps, a line each.
    const isScale = most.includes("\n");
    const isMarked = isScale || ((/^-?$/.test(grade) || NUMBER.test(grade)) && NUMBER.test(most));
    return (
      isMarked &&
      most === rows[0][at + 1] &&
      /^\p{L}/u.test(canChange) &&
      rest.some((cell) => /^-$|\d[:.]\d\d/.test(cell))
    );
  };
  const at = isEnglish
    ? grade
    : header.findIndex((title, at) => title && rows.every((row) => isGrade(row, at)));
  if (at < 0) return undefined;
  const maximum = rows[0][most ?? at + 1] ?? "";
  if (header[at + 1] === "Scale" || maximum.includes("\n"))
    throw new Error("the assignment is graded on a scale; expected points");
  const names = isEnglish ? namesIn(header) : at > 2 ? [1] : [];
  const teams = isEnglish ? placesOf(header, /^group$/) : [at - 1, at - 2].filter((column) => column > 1);
  const grades = [{ at, title: header[at], most: maximum }];
  const [changeable] = isEnglish ? placesOf(header, /^gradecanbechanged$/) : [at + 2];
  const isForTeams = isEnglish && rows.some((row) => row[teams[0]]);
  const [handedIn] = isEnglish ? placesOf(header, /^lastmodified\(submission\)$/) : [at + 3];
  return { kind: "moodle", ids: [id], names, teams, isForTeams, changeable, handedIn, grades };
};

const brightspace: Reader = (header) => {
  const grades = gradesIn(header, /^(.+?) Points Grade(?: ?<(?:.*MaxPoints:([\d.,]+))?.*)?$/s);
  if (grades.length === 0 && !header.includes("End-of-Line Indicator")) return undefined;
  const [ids, names] = [placesOf(header, ID), namesIn(header)];
  const identifying = [...ids, ...names, ...placesOf(header, /^endoflineindicator$/)];
  return { kind: "brightspace", ids, names, identifying, grades };
};

/** In any language it begins with the family name, the given name and the user name. */
const blackboard: Reader = (header) => {
  if (!header.some((title) => /\] ?\|\d+$|\[Total Pts: /.test(title))) return undefined;
  // A total is "up to" its maximum, and takes no points.
  const grades = gradesIn(header, /^(.+?) ?\[[^:[]+: ([\d.,]+)(?![\d.,]| Text)[^[]*\](?: ?\|\d+)?$/s).map(
    (grade) => ({ ...grade, isPercentage: PERCENTAGE.test(header[grade.at].slice(grade.title.length)) }),
  );
  const [user] = placesOf(header, /^username$/);
  const [ids, names] =
    user === undefined ? [[2], [1, 0]] : [[user, ...placesOf(header, ID)], namesIn(header)];
  return { kind: "blackboard", ids, names, identifying: [...ids, ...names], grades };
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
