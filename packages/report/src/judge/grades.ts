/** Builds the table of grades, and the phrases that the table and the learners' cards share. */
import { counted, grouped } from "@orecart/messages";
import type { Cell, Table } from "../page/data.ts";
import type { Gallery } from "../page/gallery.ts";
import type { Tone } from "../page/parts.ts";
import type { SubmissionGrade } from "./data.ts";

export const TONES: Record<string, Tone> = {
  accepted: "good",
  "wrong-answer": "bad",
  "time-limit": "warn",
  "memory-limit": "warn",
  "runtime-error": "warn",
  "compile-error": "warn",
  "no-submission": "plain",
  "judge-error": "bad",
};

/** A grade with a `name` that no other learner has. `input` is its counterexample's index among the page's inputs. */
export type ListedGrade = SubmissionGrade & { name: string; input?: number };

export function answersOf({ failure }: SubmissionGrade): string {
  return `Expected ${failure?.expected}, got ${failure?.got ?? "no answer"}.`;
}

export function lostOf({ lost = [] }: SubmissionGrade): string {
  return lost.map(({ name, points, most }) => `${name} ${grouped(points)} of ${grouped(most)}`).join(", ");
}

/**
 * Gives each grade a unique name, and adds its counterexample to the gallery. Learners who share a name are told
 * apart by their id, or else by their submission.
 */
export function listed(grades: SubmissionGrade[], gallery: Gallery): ListedGrade[] {
  const namesOf = ({ learner, id, submission }: SubmissionGrade) => [
    learner,
    ...(id ? [`${learner} (${id})`] : []),
    `${learner} (${submission})`,
  ];
  const folded = (name: string) => name.normalize().toLowerCase();
  const uses = new Map<string, number>();
  for (const name of grades.flatMap(namesOf).map(folded)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return grades.map((grade) => {
    const { failure } = grade;
    const name = namesOf(grade).find((each) => uses.get(folded(each)) === 1) ?? grade.submission;
    const input =
      failure?.rows && gallery.add({ name, key: grade.key, rows: failure.rows, note: answersOf(grade) });
    return { ...grade, name, input };
  });
}

/** A column that is empty in every row is left out. */
export function gradeTable(grades: ListedGrade[], mistakes: string[], total: number): Table {
  const records = grades.map((grade): Record<string, Cell | undefined> => {
    const { name, id, verdict, extras, passed, total, mistake, message, submission } = grade;
    const short = { "short in": lostOf(grade) };
    return { learner: name, verdict, id, ...extras, passed, total, ...short, mistake, message, submission };
  });
  const columns = Object.keys(records[0] ?? { learner: "", verdict: "" }).filter(
    (column, index) => index < 2 || records.some((record) => (record[column] ?? "") !== ""),
  );
  const leftOut = total - grades.length;
  return {
    name: "table",
    label: "Grades",
    columns,
    group: { column: 1, tones: TONES },
    causes: { label: "mistake", names: mistakes },
    rows: grades.map(({ input, mistake, behaviour }, index) => ({
      keyword: behaviour,
      cells: columns.map((column) => records[index][column] ?? null),
      input,
      cause: mistake === undefined ? undefined : mistakes.indexOf(mistake),
    })),
    leftOut:
      leftOut > 0
        ? `This page leaves out ${counted(leftOut, "submission")}. The run's output has them all.`
        : undefined,
  };
}
