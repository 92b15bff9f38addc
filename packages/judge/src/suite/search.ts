/** Makes a suite from `generate` alone: a spread of small inputs, and a shrunk one for each mistake. */
import { loadPart } from "@orecart/core/internal";
import {
  type Case,
  type Grading,
  type Mistake,
  type Puzzle,
  randomBelow,
  seededRandom,
} from "@orecart/core/puzzle";
import { mistakenValues, type Question } from "./question.ts";
import { smallerQuestions, tryQuestion } from "./shrink.ts";

const SMALL_SIDES = 6;
const LARGE_SIDES = 16;
const OF_EACH_SIZE = 12;
/** The inputs on which each mistake is tried, and the edits tried on the one that catches it. */
const MOST_INPUTS = 2000;
const MOST_EDITS = 2000;

export async function searchCases(puzzle: Puzzle, seed: number): Promise<Case[]> {
  const grading = (await loadPart(puzzle.grading)) ?? {};
  const draw = drawer(puzzle, grading, seed);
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
    if (found) aimed.push({ id, rows: shrunk(puzzle, grading, mistake, found).rows, group: "mistakes" });
  }
  const seen = new Set<string>();
  return [...aimed, ...small, ...larger].filter(({ rows }) => seen.size < seen.add(rows.join("\n")).size);
}

export function catches(puzzle: Puzzle, mistake: Mistake, { rows, expected }: Question): boolean {
  return mistakenValues(puzzle, mistake, rows).some(
    (value, index) => String(value) !== String(expected[index]),
  );
}

/** Draws fair inputs whose sides are in a range. The range widens for a puzzle that refuses such sizes. */
function drawer(puzzle: Puzzle, { isFair }: Grading, seed: number) {
  const { generate, kinds = [undefined] } = puzzle;
  if (!generate) throw new Error("it has neither cases nor generate, so there is nothing to judge on");
  const random = seededRandom(seed);
  return (least: number, most: number): Question => {
    let cause = "solve refuses them";
    for (let attempt = 0; attempt < 100; attempt++) {
      const side = () => least + randomBelow(random, most - least + 1 + (attempt >> 2));
      const [height, width, kind] = [side(), side(), kinds[randomBelow(random, kinds.length)]];
      // Not every input has a width, or a free one.
      const size = [{ height, width }, { height }, { height, width: height }][attempt % 3];
      try {
        const question = tryQuestion(
          puzzle,
          generate({ seed: randomBelow(random, 2 ** 31), kind, ...size }),
          isFair,
        );
        if (question) return question;
      } catch (error) {
        cause = String(error);
      }
    }
    throw new Error(`generate gave no small inputs that can be used: ${cause}`);
  };
}

function shrunk(puzzle: Puzzle, grading: Grading, mistake: Mistake, from: Question): Question {
  let smallest = from;
  const search = smallerQuestions(puzzle, grading, from.rows);
  for (let next = search.next(), edits = 0; !next.done && edits < MOST_EDITS; edits++) {
    const fails = catches(puzzle, mistake, next.value);
    if (fails) smallest = next.value;
    next = search.next(fails);
  }
  return smallest;
}

function sizeOf({ rows }: Question): number {
  return rows.join().length;
}
