/** A solution that defines the puzzle's function. It is called with the rows, and all cases share one runtime. */
import type { Puzzle, Rows } from "@orecart/core/puzzle";
import type { Program } from "../candidates/program.ts";
import { LINE_ENDS, textOf } from "../protocol/arguments.ts";
import { INPUT_PATH, isLimit, type Prepared, type Ran, type Session } from "../runtimes/runtime.ts";
import { isNumeric, isSameAnswer } from "../suite/compare.ts";
import type { Question, Value } from "../suite/question.ts";
import type { Solution, Trial } from "./trial.ts";

export type FunctionSetting = {
  puzzle: Puzzle;
  name: string;
  program: Program;
  sample: Rows;
  output: number;
};

/** Its own trial calls may read an input, so it is loaded with a sample. */
export function load(prepared: Prepared, { program, sample, output }: FunctionSetting): Promise<Session> {
  const own = program.files.map(({ path }) => path);
  return prepared.start(
    { input: textOf(sample, LINE_ENDS[0]), own, args: [INPUT_PATH], isMain: false, output },
    1,
  );
}

/** The first series takes over `loaded`. */
export function functionSolution(prepared: Prepared, setting: FunctionSetting, loaded?: Session): Solution {
  let spare = loaded;
  return {
    keepsState: true,
    begin() {
      let session = spare;
      spare = undefined;
      const close = async () => {
        await session?.close();
        session = undefined;
      };
      return {
        async ask(question, work) {
          session ??= await load(prepared, setting);
          const { started } = session;
          const ran = started.fault
            ? started
            : await session.call({ name: setting.name, args: [question.rows] }, work);
          if (isLimit(ran.fault)) await close();
          return trialOf(question, ran, setting.puzzle);
        },
        close,
      };
    },
  };
}

function trialOf(
  { rows, expected }: Question,
  { returned, fault, output, work }: Ran,
  { answers }: Puzzle,
): Trial {
  const common = { rows, expected, fault, output, work };
  if (!returned) return { ...common, got: expected.map(() => undefined), right: expected.map(() => false) };
  const { value, shown } = returned;
  if (answers.length === 1) {
    const isMistyped =
      typeof expected[0] === "number" && typeof value !== "number" && !/^(?:NaN|-?Infinity)$/.test(shown);
    const remark = isMistyped ? "which is not a number" : undefined;
    return { ...common, got: [shown], right: [isSame(value, expected[0])], remark };
  }
  const fields = Object(value) as Record<string, unknown>;
  const values = answers.map((name, index) => fields[Array.isArray(value) ? index : name]);
  const remark = values.includes(undefined)
    ? `since it returned ${shown} and not { ${answers.join(", ")} }`
    : undefined;
  const got = values.map((each) => JSON.stringify(each) as string | undefined);
  return { ...common, got, right: values.map((each, index) => isSame(each, expected[index])), remark };
}

/** A number must come as a number. A bigint is held as text, and may be given in either way. */
function isSame(value: unknown, expected: Value): boolean {
  if (typeof value === "number") return isNumeric(expected) && isSameAnswer(String(value), expected);
  return typeof value === "string" && typeof expected === "string" && isSameAnswer(value, expected);
}
