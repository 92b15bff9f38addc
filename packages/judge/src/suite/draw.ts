/** Valid inputs of a chosen size, from a puzzle's `generate`. */
import { type Grading, type Puzzle, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { type Question, tryQuestion } from "./question.ts";

const MOST_ATTEMPTS = 100;

/** Draws an input whose sides are from `least` to `most`. The range widens for a puzzle that refuses such sizes. */
export type Draw = (least: number, most: number) => Question;

export function drawing(puzzle: Puzzle, { isFair }: Grading, seed: number): Draw {
  const { generate, kinds = [undefined] } = puzzle;
  if (!generate) throw new Error("it has neither cases nor generate, so there is nothing to judge on");
  const random = seededRandom(seed);
  return (least, most) => {
    let cause = "solve refuses them";
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const side = () => least + randomBelow(random, most - least + 1 + (attempt >> 2));
      const [height, width, kind] = [side(), side(), kinds[randomBelow(random, kinds.length)]];
      // Not every input has a width, or a free one.
      const size = [{ height, width }, { height }, { height, width: height }][attempt % 3];
      try {
        const rows = generate({ seed: randomBelow(random, 2 ** 31), kind, ...size });
        const question = tryQuestion(puzzle, rows, isFair);
        if (question) return question;
      } catch (error) {
        cause = String(error);
      }
    }
    throw new Error(`generate gave no small inputs that can be used: ${cause}`);
  };
}
