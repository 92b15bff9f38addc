import type { Rows } from "@orecart/core/puzzle";

/** How an input's lines end, the likeliest to work first. */
export const LINE_ENDS = [
  { between: "\n", last: "" },
  { between: "\n", last: "\n" },
  { between: "\r\n", last: "" },
  { between: "\r\n", last: "\r\n" },
  // A script that prompts for each line may go on until it gets a blank one.
  { between: "\n", last: "\n\n" },
] as const;
export type LineEnds = (typeof LINE_ENDS)[number];

/** The ways in which a grid's size may stand above it, as contests give it or as a script asks for it. */
export const SIZES = {
  "its height": (height: number) => [`${height}`],
  "its height and width": (height: number, width: number) => [`${height} ${width}`],
  "its width and height": (height: number, width: number) => [`${width} ${height}`],
  "a line each for its height and width": (height: number, width: number) => [`${height}`, `${width}`],
};
export type Size = keyof typeof SIZES;

export function textOf(rows: Rows, { between, last }: LineEnds = LINE_ENDS[0], size?: Size): string {
  const above = size ? SIZES[size](rows.length, rows[0].length) : [];
  return [...above, ...rows].join(between) + last;
}

const gridOf = (rows: Rows) => rows.map((row) => [...row]);
const digitsOf = (rows: Rows) =>
  gridOf(rows).map((row) => row.map((cell) => (/\d/.test(cell) ? +cell : cell)));

/** The forms in which a function may take its input. Each `name` completes "called with …". */
export const FORMS: readonly { name: string; of(rows: Rows, text: string): unknown }[] = [
  { name: "the text", of: (_, text) => text },
  { name: "the lines", of: (rows) => [...rows] },
  { name: "a grid of characters", of: gridOf },
  { name: "a grid of numbers", of: digitsOf },
  {
    name: "{ input, lines, matrix }",
    of: (rows, text) => ({ input: text, text, lines: [...rows], rows: [...rows], matrix: digitsOf(rows) }),
  },
];

/** The further arguments by which one function may be told which answer to give, counted from 0. */
export function partArguments(answer: number): unknown[] {
  return [answer + 1, String(answer + 1), ...(answer < 2 ? [answer === 1] : [])];
}
