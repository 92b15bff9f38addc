import { type Question, sizeOf } from "./question.ts";

const SAMPLES = 4;
/** Smaller numbers turn up in any output, as labels and counts. */
const TELLING = 10;

/** The smallest cases whose answers are unlike each other and unlike the numbers that a solution prints anyway. */
export function pickSamples(cases: readonly Question[]): Question[] {
  const bySize = cases.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const isTelling = ({ rows, expected }: Question) =>
    new Set(expected).size === expected.length &&
    expected.every(
      (value) => !(Number(value) < TELLING) && value !== rows.length && value !== rows[0].length,
    );
  const isPositive = ({ expected }: Question) => expected.every((value) => !(Number(value) <= 0));
  const samples: Question[] = [];
  for (const question of [...bySize.filter(isTelling), ...bySize.filter(isPositive).reverse(), ...bySize]) {
    const isNew = samples.every(({ expected }) =>
      expected.every((value, at) => value !== question.expected[at]),
    );
    if (isNew && samples.length < SAMPLES) samples.push(question);
  }
  return samples;
}
