/** Valid inputs of a chosen size, from a puzzle's `generate`. */
import { type Grading, type Puzzle, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { type Question, tryQuestion } from "./question.ts";

/** How often `generate` is tried for one input before the puzzle is given up on. */
const MOST_ATTEMPTS = 100;

/** Draws an input whose sides are from `least` to `most`. The range widens for a puzzle that refuses such sizes. */
export type DrawQuestion = (least: number, most: number) => Question;

export function drawing(puzzle: Puzzle, { isFair }: Grading, seed: number): DrawQuestion {
  const { generate, kinds = [undefined] } = puzzle;
  if (!generate) throw new Error("it has neither cases nor generate, so there is nothing to judge on");
  const random = seededRandom(seed);
  return (least, most) => {
    let cause = "solve refuses them";
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const side = () => least + randomBelow(random, most - least + 1 + Math.floor(attempt / 4));
      const [height, width, kind] = [side(), side(), kinds[randomBelow(random, kinds.length)]];
      // Some puzzles take no width, or only square inputs, so the attempts try each form of size in turn.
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
