/** Invented classes. Every second solution is wrong, and no two have the same code, so each is really judged. */
import { readFileSync } from "node:fs";

export type Submission = { name: string; text: string; verdict: string };

/** An edit that makes a right solution wrong. */
type Slip = [from: string | RegExp, to: string];

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

const PLAIN = read("../../../examples/variants/plain.ts");

export const JAVA_SCRIPT: Submission = {
  name: "Cart",
  text: read("../solutions/Cart.java"),
  verdict: "accepted",
};
export const LOOPLESS: Submission = {
  name: "loopless",
  text: PLAIN.replace("if (seen.has(state)) return -1;", "").replace("seen.add(state);", ""),
  verdict: "time-limit",
};

/** Some of these fail on the first floors, and some only on the longest. */
const CART_SLIPS: Slip[] = [
  [/const place = .*/, 'const place = "any";'],
  ["if (seen.has(state))", "if (seen.has(state) || seen.size > 10000)"],
  [/,\$\{parities\}/, ""],
  [/(?<=state = `\$\{row\}),/, ""],
  ["return -1;", "return taken.size;"],
  ["parities & bit ?", "!(parities & bit) ?"],
  [/(?<=taken.add\().*(?=\);)/, "row * rows.length + col"],
  [/(?<=,\$\{parities)/, " & 31"],
  ["return taken.size;", "return taken.size || -1;"],
  ["if (seen.has(state))", "if (seen.has(state) || seen.size > 20000)"],
];

const PYTHON_SLIPS: Slip[] = [
  ["bits[row, col]", "1"],
  ["if state in seen", "if state in seen or len(seen) > 10000"],
  [", parities)", ")"],
  ["return -1", "return len(taken)"],
  ["if parities & bit", "if not parities & bit"],
];

export const SCRIPT_SLIPS: Record<string, Slip[]> = {
  dish: [
    ["1e9", "999999999"],
    ["(grid.length - at)", "(grid[0].length - at)"],
  ],
  cubes: [
    ["<= 12", "< 12"],
    ["red: 0, green: 0, blue: 0", "red: 1, green: 1, blue: 1"],
  ],
  route: [
    ["[0, 0, 0, 1, 0],", ""],
    [" && run >= least", ""],
  ],
};

export function cartClass(count: number): Submission[] {
  return invent(count, PLAIN, CART_SLIPS, "seen");
}

/** These are scripts. Each has no function of the puzzle's name, and so is a new process for each floor. */
export function pythonClass(count: number): Submission[] {
  const source = read("../solutions/cart.py");
  const script = `${source.replace("ore_run", "drive")}\n\nprint("Ore:", drive(open("input.txt").read().split()))\n`;
  return invent(count, script, PYTHON_SLIPS, "seen");
}

export function scriptClass(count: number, puzzle: string): Submission[] {
  return invent(count, read(`../solutions/${puzzle}.cjs`), SCRIPT_SLIPS[puzzle], "lines");
}

/** Each learner has their own name for `variable`. */
function invent(count: number, right: string, slips: Slip[], variable: string): Submission[] {
  return Array.from({ length: count }, (_, index) => {
    const isRight = index % 2 === 0;
    const text = isRight ? right : right.replace(...slips[Math.floor(index / 2) % slips.length]);
    if (!isRight && text === right)
      throw new Error(`slip ${Math.floor(index / 2) % slips.length} changes nothing`);
    return {
      name: `learner-${String(index + 1).padStart(4, "0")}`,
      text: text.replaceAll(variable, `${variable}${index}`),
      verdict: isRight ? "accepted" : "wrong-answer",
    };
  });
}
