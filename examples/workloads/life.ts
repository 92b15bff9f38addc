// Conway's Life on a 24 × 24 board that wraps round, from three random starts. A state is the Set of live cells.
import { seededRandom } from "@orecart/core/puzzle";

const SIDE = 24;

function next(live: Set<number>): Set<number> {
  const neighbours = new Uint8Array(SIDE * SIDE);
  for (const cell of live) {
    const [row, col] = [Math.floor(cell / SIDE), cell % SIDE];
    for (const down of [SIDE - 1, 0, 1]) {
      for (const across of [SIDE - 1, 0, 1]) {
        if (down || across) neighbours[((row + down) % SIDE) * SIDE + ((col + across) % SIDE)]++;
      }
    }
  }
  const after = new Set<number>();
  neighbours.forEach((count, cell) => {
    if (count === 3 || (count === 2 && live.has(cell))) after.add(cell);
  });
  return after;
}

// JSON.stringify would spell every Set as {}, so spread it, and sort it so that order does not count.
const key = (live: Set<number>) => JSON.stringify([...live].sort((a, b) => a - b));

export default [1, 2, 3].map((seed) => {
  const random = seededRandom(seed);
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
  return { initial: new Set(cells.filter(() => random() < 0.35)), next, key };
});
