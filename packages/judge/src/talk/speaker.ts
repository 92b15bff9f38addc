import type { Rows } from "@orecart/core/puzzle";
import { textOf } from "../forms/arguments.ts";
import type { Program } from "../program/program.ts";
import {
  type Callable,
  type Fault,
  isLimit,
  type Prepared,
  type Ran,
  type Runtime,
} from "../runtime/runtime.ts";
import { Transcript } from "./places.ts";
import { callOf, type Way } from "./way.ts";

/** What came of one way on one input. */
export type Reply = Ran & {
  functions: readonly Callable[];
  /** Whether it failed before any function was called. */
  failedToStart?: boolean;
  said: { returned: Transcript; printed: Transcript };
};

/** The characters kept at each end of what is printed. */
const KEPT_OUTPUT = 1 << 17;
const EXAMPLE = /example|sample|test|demo/i;
/** Names that a learner's own copy of the input may have. */
const INPUT_LIKE = /(?:^|\/)[^./]+$|\.(?:txt|text|in|inp|input|dat|data|csv|aoc)$/i;

/** Runs a solution afresh for each input, in any way. */
export class Speaker {
  readonly #prepared = new Map<number, Prepared | Fault>();
  readonly examples: string[];
  readonly #data: string[];

  constructor(
    readonly program: Program,
    readonly runtime: Runtime,
  ) {
    const paths = program.files.map(({ path }) => path);
    this.#data = paths.filter((path) => !INPUT_LIKE.test(path));
    this.examples = paths.filter((path) => INPUT_LIKE.test(path) && EXAMPLE.test(path));
  }

  async ask(way: Way, rows: Rows, work: number): Promise<Reply> {
    const prepared = this.#prepared.get(way.entry) ?? (await this.runtime.prepare(this.program, way.entry));
    this.#prepared.set(way.entry, prepared);
    if ("kind" in prepared)
      return { ...replyOf({ output: "", work: 0, fault: prepared }, []), failedToStart: true };
    const call = callOf(way, rows);
    const own = way.replacesExamples ? this.#data : [...this.#data, ...this.examples];
    const setup = { input: textOf(rows, way.ends), own, args: way.args, isMain: !call };
    const session = await prepared.start({ ...setup, output: KEPT_OUTPUT, readsOutput: true }, work);
    try {
      const { started, functions } = session;
      if (!call || started.fault) return { ...replyOf(started, functions), failedToStart: !!started.fault };
      if (!functions.some(({ name }) => name === call.name))
        return replyOf({ ...started, output: "" }, functions);
      const ran = await session.call(call, work);
      return replyOf({ ...ran, work: isLimit(ran.fault) ? ran.work : ran.work + started.work }, functions);
    } finally {
      await session.close();
    }
  }

  async dispose(): Promise<void> {
    for (const prepared of this.#prepared.values()) if (!("kind" in prepared)) await prepared.dispose();
  }
}

function replyOf(ran: Ran, functions: readonly Callable[]): Reply {
  const said = {
    returned: new Transcript(returnedText(ran.returned?.value)),
    printed: new Transcript(ran.output),
  };
  return { ...ran, functions, said };
}

/** A returned value is read as if it had been printed, a field a line. */
export function returnedText(value: unknown): string {
  return typeof value === "object" && value !== null ? JSON.stringify(value, null, 1) : String(value ?? "");
}
