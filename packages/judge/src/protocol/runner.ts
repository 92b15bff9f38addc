import type { Rows } from "@orecart/core/puzzle";
import { isStructured, joined, type Suite } from "@orecart/grading";
import { type Callable, type Fault, isLimit, type Prepared, type Ran, type Runtime } from "@orecart/sandbox";
import type { Program } from "@orecart/sandbox/program";
import { textOf } from "./arguments.ts";
import { callOf, type Protocol } from "./protocol.ts";

/** What came of one protocol on one input, and the functions that the file offers. */
export type Response = Ran & {
  functions: readonly Callable[];
  /** A script's excusable fault. It counts only if an answer is missing. */
  excused?: Fault;
};

/** What a run must have room for. `longest` is in characters. */
type AnswerSizes = { longest: number; isStructured: boolean };

export function answerSizesOf({ cases }: Suite): AnswerSizes {
  return {
    longest: cases.reduce((most, { expected }) => Math.max(most, String(joined(expected)).length), 0),
    isStructured: cases.some(({ expected }) => expected.some(isStructured)),
  };
}

/** The characters kept at each end of what is printed, besides room for the answers themselves. */
export const KEPT_OUTPUT = 1 << 17;
const EXAMPLE = /example|sample|test|demo/i;
/** Names that a learner's own copy of the input may have. */
const INPUT_LIKE = /(?:^|\/)[^./]+$|\.(?:txt|text|in|inp|input|dat|data|csv|aoc)$/i;

/** The files that cannot be a copy of the input, and so are always read as they were handed in. */
export const dataAmong = (paths: string[]) => paths.filter((path) => !INPUT_LIKE.test(path));

/** Runs a program under any protocol, afresh for each input. */
export class Runner {
  readonly #prepared = new Map<number, Prepared | Fault>();
  readonly examples: string[];
  readonly #data: string[];

  constructor(
    readonly program: Program,
    private readonly runtime: Runtime,
    readonly answers: AnswerSizes = { longest: 0, isStructured: false },
  ) {
    const paths = program.files.map(({ path }) => path);
    this.#data = dataAmong(paths);
    this.examples = paths.filter((path) => INPUT_LIKE.test(path) && EXAMPLE.test(path));
  }

  /** With `only`, the other way of reading the input finds it empty. */
  async run(protocol: Protocol, rows: Rows, work: number, only?: "stdin" | "file"): Promise<Response> {
    const { entry, ends, args, size, replacesExamples } = protocol;
    const prepared = this.#prepared.get(entry) ?? (await this.runtime.prepare(this.program, entry));
    this.#prepared.set(entry, prepared);
    if ("kind" in prepared) return { output: "", work: 0, fault: prepared, functions: [] };
    const call = callOf(protocol, rows);
    const own = replacesExamples ? this.#data : [...this.#data, ...this.examples];
    const output = KEPT_OUTPUT + 2 * this.answers.longest;
    const text = textOf(rows, ends, size);
    const given = { input: only === "stdin" ? "" : text, stdin: only && (only === "file" ? "" : text) };
    const setup = { ...given, own, args, isMain: !call, output, readsOutput: true };
    const session = await prepared.start(setup, work);
    try {
      const { started, functions } = session;
      if (!call && started.fault?.excuse)
        return { ...started, fault: undefined, excused: started.fault, functions };
      if (!call || started.fault) return { ...started, functions };
      if (!functions.some(({ name }) => name === call.name)) return { ...started, output: "", functions };
      const ran = await session.call({ ...call, isWhole: this.answers.isStructured }, work);
      const seconds = (started.seconds ?? 0) + (ran.seconds ?? 0);
      return { ...ran, work: isLimit(ran.fault) ? ran.work : ran.work + started.work, seconds, functions };
    } finally {
      await session.close();
    }
  }

  async dispose(): Promise<void> {
    for (const prepared of this.#prepared.values()) if (!("kind" in prepared)) await prepared.dispose();
  }
}

/** Both ends of an output, since the answers usually come last. */
export function shortenedOutput(output: string, most: number): string {
  if (output.length <= most) return output;
  const half = Math.floor(most / 2);
  return `${output.slice(0, half)}\n… (the middle was dropped)\n${output.slice(output.length - half)}`;
}
