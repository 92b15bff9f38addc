/** A solution that defines the puzzle's function. It is called with the rows, and all cases share one runtime. */
import type { Rows } from "@orecart/core/puzzle";
import { shortened } from "@orecart/messages";
import { INPUT_PATH, isLimit, type Prepared, type Ran, type Session } from "@orecart/sandbox";
import { type Checking, checkAnswers, type Given, isNumeric } from "../suite/compare.ts";
import { isStructured, type Question, type Value } from "../suite/question.ts";
import { LONGEST_ANSWER, type Solution, type Trial } from "./trial.ts";

export type FunctionSetting = {
  puzzle: Checking;
  name: string;
  /** The paths of the learner's files. */
  own: string[];
  sample: Rows;
  output: number;
};

/** Its own trial calls may read an input, so it is loaded with a sample. */
export function loadFunction(prepared: Prepared, { own, sample, output }: FunctionSetting): Promise<Session> {
  return prepared.start({ input: sample.join("\n"), own, args: [INPUT_PATH], isMain: false, output }, 1);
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
      const callOf = ({ rows, expected }: Question) => ({
        name: setting.name,
        args: [rows],
        isWhole: expected.some(isStructured),
      });
      async function askSome(questions: readonly Question[], work = 1): Promise<Trial[]> {
        session ??= await loadFunction(prepared, setting);
        const { started } = session;
        const runs = started.fault
          ? [started]
          : await (session.callSome?.(questions.map(callOf), work) ??
              Promise.all([session.call(callOf(questions[0]), work)]));
        if (isLimit(runs.at(-1)?.fault)) await close();
        return runs.map((ran, at) => trialOf(questions[at], ran, setting.puzzle));
      }
      return {
        ask: async (question, work) => (await askSome([question], work))[0],
        askSome,
        close,
      };
    },
  };
}

function trialOf(
  question: Question,
  { returned, fault, output, work, seconds }: Ran,
  puzzle: Checking,
): Trial {
  const { rows, expected } = question;
  const { answers } = puzzle;
  const common = { rows, expected, fault, output, work, seconds };
  if (!returned) return { ...common, got: expected.map(() => undefined), right: expected.map(() => false) };
  const { value, shown } = returned;
  const check = (values: unknown[]) =>
    checkAnswers(
      puzzle,
      question,
      values.map((each, at) => givenOf(each, expected[at], puzzle)),
    );
  if (answers.length === 1) {
    const isMistyped =
      typeof expected[0] === "number" && typeof value !== "number" && !/^(?:NaN|-?Infinity)$/.test(shown);
    const remark = isMistyped ? "which is not a number" : undefined;
    return { ...common, got: [shown], right: check([value]), remark };
  }
  const fields = Object(value) as Record<string, unknown>;
  const values = answers.map((name, index) => fields[Array.isArray(value) ? index : name]);
  const remark = values.includes(undefined)
    ? `since it returned ${shown} and not { ${answers.join(", ")} }`
    : undefined;
  const got = values.map((each) =>
    each === undefined ? each : shortened(JSON.stringify(each), LONGEST_ANSWER),
  );
  return { ...common, got, right: check(values), remark };
}

/**
 * Returns undefined for a value of the wrong type. A number must come as a number. A bigint is held as text, and may be
 * given in either way.
 */
function givenOf(value: unknown, expected: Value, { accepts }: Checking): Given {
  if (value === undefined) return undefined;
  if (isStructured(expected) || (accepts && isStructured(value as Value))) return { returned: value };
  if (typeof value === "number") return accepts || isNumeric(expected) ? String(value) : undefined;
  return typeof value === "string" && typeof expected === "string" ? value : undefined;
}
