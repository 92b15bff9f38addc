import { PLAIN } from "./plain.ts";

/** Edits that make the plain solution wrong. Some fail on the first floors, and some only on the longest. */
const SLIPS: [from: string | RegExp, to: string][] = [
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

export type Submission = { name: string; text: string; isRight: boolean };

/** Every third is wrong. No two have the same code, so each is really judged. */
export function inventSubmissions(count: number): Submission[] {
  return Array.from({ length: count }, (_, index) => {
    const isRight = index % 3 !== 1;
    const text = isRight
      ? PLAIN
      : PLAIN.replace(...(SLIPS[Math.floor(index / 3) % SLIPS.length] as [string, string]));
    return {
      name: `learner-${String(index + 1).padStart(4, "0")}`,
      text: text.replaceAll("seen", `seen${index}`),
      isRight,
    };
  });
}
