/** The judge's search, for a trusted module in this thread: learn once how its functions are called, then call them. */
import type { Puzzle, Rows } from "@orecart/core/puzzle";
import type { Suite } from "@orecart/grading";
import {
  answerSizesOf,
  type Channel,
  callOf,
  claimIn,
  diagnose,
  holdsText,
  learn,
  PlaceIndex,
  Runner,
  returnedPart,
  statementOf,
} from "@orecart/judge/protocol";
import type { Call, Ran, Runtime } from "@orecart/sandbox";
import { functionsOf, plain, show, whole } from "@orecart/sandbox/javascript";

type Exports = Record<string, unknown>;

/** Plain JSON: the name of the puzzle's own function and its answers, or where each answer is found. */
export type Calling = { entry: string; answers: readonly string[] } | { channels: Channel[] };

/** Gives a sentence if some answer cannot be found. */
export async function learnSolver(exports: Exports, puzzle: Puzzle, suite: Suite): Promise<Calling | string> {
  const { entry, answers } = puzzle;
  if (entry && typeof exports[entry] === "function") return { entry, answers };
  const program = { files: [{ path: "solver.js", text: "solver" }] };
  const learned = await learn(
    new Runner(program, runtimeOf(exports), answerSizesOf(suite)),
    0,
    suite.samples,
    {
      puzzle,
      mistakes: [],
    },
  );
  const channels = learned.channels.filter((channel) => channel !== undefined);
  if (channels.length === answers.length) return { channels };
  const [sample] = suite.samples;
  const { message } = diagnose(learned, { puzzle, file: program.files[0], sample, output: 0 });
  return `${message}, on ${JSON.stringify(sample.rows)}`;
}

/** A function from rows to a value for each answer. It makes fresh arguments for every call. */
export function solverOf(exports: Exports, calling: Calling): (rows: Rows) => unknown[] {
  if ("entry" in calling) {
    const { entry, answers } = calling;
    const solve = exports[entry] as (rows: string[]) => Exports;
    if (answers.length === 1) return (rows) => [solve([...rows])];
    return (rows) => {
      const value = solve([...rows]);
      return Array.isArray(value) ? value : answers.map((name) => value?.[name]);
    };
  }
  const { channels } = calling;
  const functions = functionsOf(exports);
  const steps = channels.map((channel) => ({
    channel,
    target: functions.find(({ name }) => name === channel.protocol.call?.name),
    first: channels.findIndex(
      ({ protocol }) => JSON.stringify(protocol) === JSON.stringify(channel.protocol),
    ),
  }));
  return (rows) => {
    const results: unknown[] = [];
    return steps.map(({ channel, target, first }, index) => {
      const call = first === index ? callOf(channel.protocol, rows) : undefined;
      const value = call ? target?.call(call) : results[first];
      results.push(value);
      if (channel.isStructured) return returnedPart(value, channel);
      if (typeof value === "number" || typeof value === "bigint") return value;
      const statement = statementOf({ output: "", returned: { value: plain(value), shown: show(value) } });
      const { text } = claimIn(
        statement,
        channel.answer,
        channel.labelling,
        !channel.places.every(holdsText),
      );
      const places = new PlaceIndex(text);
      return channel.places.map((place) => places.read(place)?.value).find(Boolean) ?? text.trim();
    });
  };
}

function runtimeOf(exports: Exports): Runtime {
  const functions = functionsOf(exports);
  const quiet: Ran = { output: "", work: 0, hasRead: false };
  const session = {
    started: quiet,
    functions,
    async call(call: Call): Promise<Ran> {
      try {
        const value = functions.find(({ name }) => name === call.name)?.call(call);
        if (value instanceof Promise) value.catch(() => {});
        return {
          ...quiet,
          returned: { value: call.isWhole ? whole(value) : plain(value), shown: show(value) },
        };
      } catch (error) {
        return { ...quiet, fault: { kind: "runtime-error", message: String(error) } };
      }
    },
    close() {},
  };
  return { prepare: async () => ({ start: async () => session, dispose() {} }) };
}
