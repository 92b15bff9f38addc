/** Makes a suite from `generate` alone: a spread of small inputs, and a shrunk one for each mistake. */

import type { Case, Mistake, Puzzle } from "@orecart/core/puzzle";
import { loadPart } from "@orecart/puzzles/parts";
import { checkAnswers } from "./compare.ts";
import { drawing } from "./draw.ts";
import { isStructured, mistakenValues, type Question, sizeOf } from "./question.ts";
import { shrunkOnModel } from "./shrink.ts";

/** The longest side of an input in the group "small". */
const SMALL_SIDES = 6;
/** The longest side of an input in the group "larger". */
const LARGE_SIDES = 16;
/** How many inputs are drawn for each of those two groups. */
const OF_EACH_SIZE = 12;
/** Each mistake is tried on this many inputs. */
const MOST_INPUTS = 2000;

export async function searchCases(puzzle: Puzzle, seed: number): Promise<Case[]> {
  const grading = (await loadPart(puzzle.grading)) ?? {};
  const draw = drawing(puzzle, grading, seed);
  const group = (name: string, least: number, most: number) =>
    Array.from({ length: OF_EACH_SIZE }, () => draw(least, most))
      .sort((a, b) => sizeOf(a) - sizeOf(b))
      .map(({ rows }, index) => ({ id: `${name}-${index + 1}`, rows, group: name }));
  const [small, larger] = [group("small", 1, SMALL_SIDES), group("larger", SMALL_SIDES + 1, LARGE_SIDES)];

  const pool: Question[] = [];
  const aimed: Case[] = [];
  for (const mistake of (await loadPart(puzzle.mistakes)) ?? []) {
    let found: Question | undefined;
    for (let index = 0; !found && index < MOST_INPUTS; index++) {
      pool[index] ??= draw(1, SMALL_SIDES + Math.floor(Math.sqrt(index)));
      if (catches(puzzle, mistake, pool[index])) found = pool[index];
    }
    const id = `${mistake.id}-${aimed.length + 1}`;
    const smallest = found && shrunkOnModel(puzzle, grading, found, (each) => catches(puzzle, mistake, each));
    if (smallest) aimed.push({ id, rows: smallest.rows, group: "mistakes" });
  }
  const cases = [...aimed, ...small, ...larger];
  const inputs = cases.map(({ rows }) => rows.join("\n"));
  return cases.filter((_, at) => inputs.indexOf(inputs[at]) === at);
}

export function catches(puzzle: Puzzle, mistake: Mistake, question: Question): boolean {
  const given = mistakenValues(puzzle, mistake, question.rows).map((value) =>
    value !== undefined && isStructured(value) ? { returned: value } : value?.toString(),
  );
  return checkAnswers(puzzle, question, given).includes(false);
}
