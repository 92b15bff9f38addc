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

/** Returns a function that gives the input's next line at each call, and null at its end, as `prompt` does. */
export function prompter(input: () => string): () => string | null {
  let lines: Iterator<string> | undefined;
  return () => {
    lines ??= input().split(/\r?\n/).values();
    return lines.next().value ?? null;
  };
}

export function standIn(
  name: string,
  { readInput, readStdin }: Record<"readInput" | "readStdin", () => string>,
): unknown {
  if (name === "aocrunner")
    return (parts: Record<string, RunnerPart | undefined>) => runParts(parts, readInput);
  if (name === "prompt-sync") return () => prompter(readStdin);
  if (name === "ora") return Object.assign(() => spinner(), { oraPromise });
  return Object.assign(() => {}, TEST_NAMES, { skip: nothing, only: nothing, assert: nothing });
}

async function runParts(parts: Record<string, RunnerPart | undefined>, input: () => string): Promise<void> {
  for (const part of [1, 2]) {
    const solution = parts[`part${part}`]?.solution;
    if (solution) console.log(`Part ${part}:`, await solution(input()));
  }
}

/** A spinner that does not spin. The text that it ends on is what its user sees, so that is printed. */
function spinner(): object {
  const end = (text?: string | { text?: string }) => {
    const shown = typeof text === "string" ? text : text?.text;
    if (shown !== undefined) console.log(shown);
    return self;
  };
  const self: object = Object.fromEntries([
    ...["start", "stop", "clear", "render", "frame"].map((method) => [method, () => self]),
    ...["succeed", "fail", "warn", "info", "stopAndPersist"].map((method) => [method, end]),
  ]);
  return self;
}

async function oraPromise(action: unknown): Promise<unknown> {
  return typeof action === "function" ? action(spinner()) : action;
}

/**
 * Returns the module that a solution gets when it imports its input, from a text file or a file that was not handed
 * in. Every name in it is the text, or a function that returns the text if it is among those `called`.
 */
export function inputModule(text: string, called: readonly string[]): unknown {
  const exportOf = (name: string) => (called.includes(name) ? () => text : text);
  const get = (_: object, name: string | symbol) =>
    typeof name === "symbol" || name === "then" ? undefined : exportOf(name);
  // The bundler copies a module's own properties, but keeps its prototype.
  return Object.create(new Proxy({}, { get }), {
    __esModule: { value: true },
    default: { value: exportOf("default"), enumerable: true },
  });
}
