/** The modules that `STAND_INS` names. They use nothing but the language, so any runtime can offer them. */

/** Can be called, and has any property, to no effect. */
const nothing: unknown = new Proxy(() => {}, {
  get: (_, key) => (typeof key === "symbol" || key === "then" || key === "__esModule" ? undefined : nothing),
  apply: () => nothing,
});

const HOOKS =
  "test it describe suite bench before after beforeAll afterAll beforeEach afterEach expect vi jest mock";

export const TEST_GLOBALS = { describe: nothing, it: nothing, test: nothing };
const TEST_NAMES = Object.fromEntries(HOOKS.split(" ").map((name) => [name, nothing]));

type Part = { solution?(input: string): unknown };

export function standIn(name: string, input: () => string): unknown {
  if (name !== "aocrunner")
    return Object.assign(() => {}, TEST_NAMES, { skip: nothing, only: nothing, assert: nothing });
  return async (parts: Record<string, Part | undefined>) => {
    for (const part of [1, 2]) {
      const solution = parts[`part${part}`]?.solution;
      if (solution) console.log(`Part ${part}:`, await solution(input()));
    }
  };
}

/** For a solution that imports its input, from a file that was not handed in or from plain text. */
export function inputModule(text: string): unknown {
  return { __esModule: true, default: text, input: text, data: text, puzzleInput: text };
}
