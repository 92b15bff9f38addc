/** The modules that `STAND_INS` names. They use no API of Node's, so every runtime can offer them. */

/** A value that can be called and has every property, all to no effect. */
const nothing: unknown = new Proxy(() => {}, {
  get: (_, key) => (typeof key === "symbol" || key === "then" || key === "__esModule" ? undefined : nothing),
  apply: () => nothing,
});

/** The names that test runners export. */
const HOOKS =
  "test it describe suite bench before after beforeAll afterAll beforeEach afterEach expect vi jest mock";

/** The globals that test runners define, so that a file with tests in it still loads. */
export const TEST_GLOBALS = { describe: nothing, it: nothing, test: nothing };
const TEST_NAMES = Object.fromEntries(HOOKS.split(" ").map((name) => [name, nothing]));

type RunnerPart = { solution?(input: string): unknown };

export function standIn(name: string, input: () => string): unknown {
  if (name !== "aocrunner")
    return Object.assign(() => {}, TEST_NAMES, { skip: nothing, only: nothing, assert: nothing });
  return async (parts: Record<string, RunnerPart | undefined>) => {
    for (const part of [1, 2]) {
      const solution = parts[`part${part}`]?.solution;
      if (solution) console.log(`RunnerPart ${part}:`, await solution(input()));
    }
  };
}

/**
 * Returns the module that a solution gets when it imports its input, from a text file or a file that was not handed
 * in.
 */
export function inputModule(text: string): unknown {
  return { __esModule: true, default: text, input: text, data: text, puzzleInput: text };
}
