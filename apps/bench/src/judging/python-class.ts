import type { Submission } from "./submissions.ts";

/** The plain solution in Python: one step at a time, and a set of tuples. */
const PLAIN = String.raw`from collections import defaultdict


def ore_run(rows: list[str]) -> int:
    row = next(index for index, text in enumerate(rows) if "S" in text)
    col = rows[row].index("S")
    d_row, d_col = 0, 1
    taken, seen = set(), set()
    bits = defaultdict(lambda: 1 << len(bits))
    parities = 0
    while True:
        state = (row, col, d_row, d_col, parities)
        if state in seen:
            return -1
        seen.add(state)
        if not (0 <= row + d_row < len(rows) and 0 <= col + d_col < len(rows[0])):
            return len(taken)
        square = rows[row + d_row][col + d_col]
        if square == "#":
            d_row, d_col = -d_row, -d_col
            continue
        row, col = row + d_row, col + d_col
        if square == "*":
            taken.add((row, col))
        elif square == "/":
            d_row, d_col = -d_col, -d_row
        elif square == "\\":
            d_row, d_col = d_col, d_row
        elif square == "T":
            bit = bits[row, col]
            d_row, d_col = (d_col, -d_row) if parities & bit else (-d_col, d_row)
            parities ^= bit
`;

/** Without a function of the puzzle's name, a solution is a new process for each floor. */
const AS_SCRIPT = `${PLAIN.replace("ore_run", "drive")}\n\nprint("Ore:", drive(open("input.txt").read().split()))\n`;

const SLIPS = [
  ["bits[row, col]", "1"],
  ["if state in seen", "if state in seen or len(seen) > 10000"],
  [", parities)", ")"],
  ["return -1", "return len(taken)"],
  ["if parities & bit", "if not parities & bit"],
];

/** Every third is wrong. No two have the same code, so each is really judged. */
export function inventPythonClass(count: number, form: "function" | "script"): Submission[] {
  return Array.from({ length: count }, (_, index) => {
    const isRight = index % 3 !== 1;
    const [from, to] = isRight ? ["", ""] : SLIPS[Math.floor(index / 3) % SLIPS.length];
    return {
      name: `learner-${String(index + 1).padStart(4, "0")}`,
      text: (form === "script" ? AS_SCRIPT : PLAIN).replace(from, to).replaceAll("seen", `seen${index}`),
      isRight,
    };
  });
}
