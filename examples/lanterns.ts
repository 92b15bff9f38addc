// Each lantern (L) lights its row and its column, as far as a wall (#). How many squares stay dark?
import { definePuzzle, parseWhole, type Rows, seededRandom } from "@orecart/core/puzzle";

const WAYS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function countDark(rows: Rows, reach = Infinity, stoppers = "#", ways = WAYS): number {
  const isLit = (row: number, col: number) =>
    ways.some(([down, right]) => {
      for (let distance = 1; distance <= reach; distance++) {
        const square = rows[row + down * distance]?.[col + right * distance];
        if (square === undefined || stoppers.includes(square)) return false;
        if (square === "L") return true;
      }
      return false;
    });
  return rows.flatMap((text, row) => [...text].filter((square, col) => square === "." && !isLit(row, col))).length;
}

function randomCave({ seed, height = 8, width = 12 }: { seed: number; height?: number; width?: number }): string[] {
  const random = seededRandom(seed);
  const square = () => (random() < 0.08 ? "L" : random() < 0.2 ? "#" : ".");
  return Array.from({ length: height }, () => Array.from({ length: width }, square).join(""));
}

export default definePuzzle({
  name: "lanterns",
  answers: ["dark"],
  solve: (rows, { reach }) => ({ dark: countDark(rows, reach) }),

  squares: ".#L",
  noun: "cave",
  options: { reach: { description: "how many squares a lantern lights", parse: parseWhole(1) } },

  generate: randomCave,

  title: "Lanterns",
  statement: `
Lanterns hang in a cave. Each lantern \`L\` lights the squares of its row and of its column, in all four directions, as
far as the first wall \`#\`.

How many of the open squares \`.\` stay **dark**?`,
  cases: [
    { id: "one", rows: ["L..", "..."], sample: true, note: "The lantern lights its row and its column. Two squares are in neither." },
    { id: "wall", rows: ["L.#..", "..#.L"], sample: true, title: "a wall stops the light" },
    { id: "column", rows: [".", "L", "."], title: "light runs up and down too" },
    { id: "unlit", rows: ["..", "#."], title: "a cave with no lantern" },
    ...Array.from({ length: 20 }, (_, seed) => ({ id: `cave-${seed}`, rows: randomCave({ seed }) })),
  ],

  entry: "countDark",
  mistakes: [
    {
      id: "through-walls",
      name: "light passes through walls",
      advice: "Stop at the first # in each direction.",
      solve: (rows) => ({ dark: countDark(rows, Infinity, "") }),
    },
    {
      id: "rows-only",
      name: "light runs only along rows",
      advice: "A lantern lights its column too.",
      solve: (rows) => ({ dark: countDark(rows, Infinity, "#", [WAYS[0], WAYS[2]]) }),
    },
  ],
});
