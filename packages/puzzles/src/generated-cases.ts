import type { Case, Rows } from "@orecart/core/puzzle";

/** The search for one case gives up after this many inputs. */
const MOST_ATTEMPTS = 20_000;

/** How to make one case: `generate` is called until it gives an input that `wanted` accepts. */
export type CaseSpec = { generate(): Rows; wanted?(rows: Rows): boolean; sample?: boolean };

/** Makes one case from each spec, with an id such as `long-loops-2`. No two cases have the same input. `shown` is keyed by those ids. */
export function generatedCases(
  groups: Record<string, CaseSpec[]>,
  shown: Record<string, Pick<Case, "title" | "note">>,
): Case[] {
  const seen = new Set<string>();
  return Object.entries(groups).flatMap(([group, specs]) =>
    specs.map(({ generate, wanted, sample }, index) => {
      const id = `${group.replaceAll("_", "-")}-${index + 1}`;
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const rows = generate();
        const text = rows.join("\n");
        if ((wanted && !wanted(rows)) || seen.has(text)) continue;
        seen.add(text);
        return { id, rows, group, sample, ...shown[id] };
      }
      throw new Error(`found no input for the case ${id}; try another seed`);
    }),
  );
}

export const isOblong = (rows: Rows) => rows.length !== rows[0].length;

/**
 * Returns a test that accepts an input only if its answers are unlikely to be given by chance. Each answer must
 * be above 9, and differ from the number of rows, from the input's other answers and from every answer accepted
 * before.
 */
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
