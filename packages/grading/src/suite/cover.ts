/**
 * Chooses few and small inputs that between them catch some wrong solutions. The fewest is a hard problem, so it takes
 * the input that catches most of the rest, again and again, and then drops or shrinks what it can.
 */
import { type Question, sizeOf } from "./question.ts";

/** For each input, the wrong solutions that it catches. */
export function cover<Input extends Question, Wrong>(
  catches: ReadonlyMap<Input, ReadonlySet<Wrong>>,
): Input[] {
  const smallestFirst = [...catches.keys()].sort((a, b) => sizeOf(a) - sizeOf(b));
  const caughtBy = (input: Input) => [...(catches.get(input) ?? [])];
  const left = new Set(smallestFirst.flatMap(caughtBy));
  const chosen: Input[] = [];
  while (left.size > 0) {
    const gains = smallestFirst.map((input) => caughtBy(input).filter((wrong) => left.has(wrong)).length);
    const best = smallestFirst[gains.indexOf(Math.max(...gains))];
    chosen.push(best);
    for (const wrong of caughtBy(best)) left.delete(wrong);
  }

  // Later choices may have taken over some or all of an earlier one's work.
  for (const input of [...chosen]) {
    chosen.splice(chosen.indexOf(input), 1);
    const needed = caughtBy(input).filter((wrong) => !chosen.some((other) => catches.get(other)?.has(wrong)));
    const smallest = smallestFirst.find((other) => needed.every((wrong) => catches.get(other)?.has(wrong)));
    if (smallest && needed.length > 0) chosen.push(smallest);
  }
  return chosen.sort((a, b) => sizeOf(a) - sizeOf(b));
}
