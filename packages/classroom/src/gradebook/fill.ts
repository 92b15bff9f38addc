/** The last stage of judging: which cell takes each grade, and which cells must be left alone? */
import type { Gradebook, Person } from "./gradebook.ts";
import { matchAll, type Sender } from "./match.ts";
import { numberIn } from "./numbers.ts";
import { uploadOf } from "./upload.ts";

/** `earlierPoints` are what the run that `--expect` names gave this learner. */
export type Graded = Sender & { verdict: string; points?: number | string | null; earlierPoints?: string };

export type FillOptions = {
  /** Replace every grade but those of the excused and the locked. */
  overwrite?: boolean;
};

/** A cell whose grade differs from the one that this run gives. */
export type Difference = { name: string; cell: string; points: number };

/** What became of each person and each learner, by name. */
export type Filling = {
  filled: number;
  /** Of those filled in, the cells that held another grade. */
  replaced: Difference[];
  /** The cells that hold another grade and were left. */
  kept: Difference[];
  sentNothing: string[];
  excused: string[];
  locked: string[];
  unmatched: { name: string; doubt: string }[];
  unjudged: string[];
  /** Canvas groups, each with the member in whose row the grade stands. */
  groups: { name: string; member: string }[];
};

/** What a platform shows where no grade has been given yet. */
const NO_GRADE = /^(?:|-|needs (?:grading|marking)|in progress)$/i;
const EXCUSED = /^(?:ex|excused|exempt(?:ed)?)$/i;

/** Whether work was handed in and has been given no points. */
export function isUnjudged({ verdict, points }: Graded): boolean {
  return verdict !== "no-submission" && (points ?? "") === "";
}

/** `entered` are the grades that stand in the upload. */
export function fillGradebook(
  book: Gradebook,
  grades: readonly Graded[],
  { overwrite = false }: FillOptions = {},
): Filling & { bytes: Uint8Array; entered: Graded[] } {
  const { people, column, decimalMark } = book;
  const cellOf = ({ row }: Person) => row.cells[column.at] ?? "";
  const isExcused = (person: Person) => EXCUSED.test(cellOf(person));
  const holds = (person: Person, points: unknown) =>
    numberIn(cellOf(person), decimalMark ?? ".") === Number(points);
  const filling: Omit<Filling, "filled" | "sentNothing" | "excused"> = {
    replaced: [],
    kept: [],
    locked: [],
    unmatched: [],
    unjudged: [],
    groups: [],
  };
  const filled = new Map<Person, number>();
  const entered: Graded[] = [];
  const heardFrom = new Set<Person>();

  function enter(person: Person, { points: given, earlierPoints }: Graded): void {
    const points = Number(given);
    const difference = { name: person.name, cell: cellOf(person), points };
    const differs = !NO_GRADE.test(difference.cell) && !holds(person, points);
    const isOurs = earlierPoints !== undefined && holds(person, earlierPoints);
    if (person.isLocked) filling.locked.push(person.name);
    else if (differs && !overwrite && !isOurs) filling.kept.push(difference);
    else {
      filled.set(person, points);
      if (differs) filling.replaced.push(difference);
    }
  }

  for (const [index, { people: matched, doubt, isGroup }] of matchAll(book, grades).entries()) {
    const grade = grades[index];
    const name = grade.learner_id ? `${grade.learner} (${grade.learner_id})` : grade.learner;
    if (doubt) filling.unmatched.push({ name, doubt });
    if (isGroup) filling.groups.push({ name: grade.learner, member: matched[0].name });
    if (grade.verdict === "no-submission") continue;
    if (isUnjudged(grade)) filling.unjudged.push(name);
    for (const person of matched) {
      heardFrom.add(person);
      if (!doubt && !isUnjudged(grade) && !isExcused(person)) enter(person, grade);
    }
    if (!doubt && !isUnjudged(grade) && matched.length > 0 && matched.every((person) => filled.has(person)))
      entered.push(grade);
  }

  const spelled = (person: Person, points: number) =>
    holds(person, points) ? cellOf(person) : String(points).replace(".", decimalMark ?? ".");
  return {
    ...filling,
    entered,
    bytes: uploadOf(
      book,
      new Map(Array.from(filled, ([person, points]) => [person, spelled(person, points)])),
    ),
    filled: filled.size,
    sentNothing: people
      .filter((person) => !heardFrom.has(person) && !isExcused(person))
      .map(({ name }) => name),
    excused: people.filter(isExcused).map(({ name }) => name),
  };
}
