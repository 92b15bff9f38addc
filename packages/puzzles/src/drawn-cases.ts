import type { Case, Rows } from "@orecart/core/puzzle";

const MOST_DRAWS = 20_000;

/** A recipe for one case: inputs are drawn until one is `wanted`. */
export type Recipe = { draw(): Rows; wanted?(rows: Rows): boolean; sample?: boolean };

/** A case for each recipe, named after its group. No input comes twice. */
export function drawnCases(groups: Record<string, Recipe[]>): Case[] {
  const seen = new Set<string>();
  return Object.entries(groups).flatMap(([group, recipes]) =>
    recipes.map(({ draw, wanted, sample }, index) => {
      const id = `${group.replaceAll("_", "-")}-${index + 1}`;
      for (let draws = 0; draws < MOST_DRAWS; draws++) {
        const rows = draw();
        if ((wanted?.(rows) ?? true) && seen.size < seen.add(rows.join("\n")).size)
          return { id, rows, group, sample };
      }
      throw new Error(`found no input for the case ${id}; try another seed`);
    }),
  );
}

export const isOblong = (rows: Rows) => rows.length !== rows[0].length;

/** Wants inputs whose answers, all above 9, differ from each other and from those that it has taken before. */
export function distinctive(answersOf: (rows: Rows) => number[]): (rows: Rows) => boolean {
  const taken = new Set<number>();
  return (rows) => {
    const answers = answersOf(rows);
    const isPlain = (answer: number) => answer < 10 || answer === rows.length || taken.has(answer);
    if (new Set(answers).size < answers.length || answers.some(isPlain)) return false;
    for (const answer of answers) taken.add(answer);
    return true;
  };
}
