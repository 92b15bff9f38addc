import type { Gradebook, Person } from "./gradebook.ts";
import { matchAll, type Sender } from "./match.ts";
import type { Edit } from "./sheet.ts";

export type Graded = Sender & { verdict: string; points?: number | string | null };

/** What became of each person and each learner, by name. Only the cells of those `filled` change. */
export type Filling = {
  filled: number;
  /** How many of those had another grade before. */
  replaced: number;
  sentNothing: string[];
  excused: string[];
  unmatched: { name: string; doubt: string }[];
  unjudged: string[];
};

const NUMBER = /^\d+(?:([.,])\d+)?$/;

export function fillGradebook(book: Gradebook, grades: readonly Graded[]): Filling & { bytes: Uint8Array } {
  const { sheet, header, people, column } = book;
  const cellOf = ({ row }: Person) => row.cells[column.at] ?? "";
  const isExcused = (person: Person) => /^EX$/i.test(cellOf(person));
  const mark = decimalMark([column.most ?? "", ...people.flatMap(({ row }) => row.cells)], sheet.delimiter);
  const points = new Map<Person, string>();
  const heardFrom = new Set<Person>();
  const unmatched: Filling["unmatched"] = [];
  const unjudged: string[] = [];
  for (const [index, { people, doubt }] of matchAll(book, grades).entries()) {
    const grade = grades[index];
    const name = grade.learner_id ? `${grade.learner} (${grade.learner_id})` : grade.learner;
    if (doubt) unmatched.push({ name, doubt });
    if (grade.verdict === "no-submission") continue;
    if (grade.verdict === "judge-error") unjudged.push(name);
    for (const person of people) {
      heardFrom.add(person);
      if (doubt || grade.verdict === "judge-error" || isExcused(person)) continue;
      points.set(person, String(grade.points).replace(".", mark));
    }
  }

  const edits: Edit[] = Array.from(points, ([{ row }, text]) => ({ row, column: column.at, text }));
  if (column.at === header.cells.length) {
    const empty = people.filter((person) => !points.has(person));
    edits.push({ row: header, column: column.at, text: column.title });
    edits.push(...empty.map(({ row }) => ({ row, column: column.at, text: "" })));
  }
  const numberOf = (text: string) => Number(text.replace(",", "."));
  const isReplaced = ([person, text]: [Person, string]) =>
    NUMBER.test(cellOf(person)) && numberOf(cellOf(person)) !== numberOf(text);
  return {
    bytes: sheet.edited(edits),
    filled: points.size,
    replaced: [...points].filter(isReplaced).length,
    sentNothing: people
      .filter((person) => !heardFrom.has(person) && !isExcused(person))
      .map(({ name }) => name),
    excused: people.filter(isExcused).map(({ name }) => name),
    unmatched,
    unjudged,
  };
}

/** The one that the file uses. Excel parts cells with semicolons where a comma is the decimal mark. */
function decimalMark(cells: string[], delimiter: string): string {
  const used = cells.map((cell) => /^\d+([.,])\d\d?$/.exec(cell)?.[1]).find(Boolean);
  return used ?? (delimiter === ";" ? "," : ".");
}
