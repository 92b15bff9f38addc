import { loadPart } from "@orecart/core/internal";
import type { Puzzle } from "@orecart/core/puzzle";
import type { Findings, Grade } from "../grade.ts";
import type { Program } from "../program/program.ts";
import type { Fault, Runtime } from "../runtime/runtime.ts";
import type { Suite } from "../suite/suite.ts";
import type { Fit } from "../talk/fit.ts";
import { type Knowledge, learn } from "../talk/learn.ts";
import { describePlace } from "../talk/places.ts";
import { Speaker } from "../talk/speaker.ts";
import { describeWay } from "../talk/way.ts";
import { blame } from "./blame.ts";
import { examine } from "./examine.ts";
import { functionExaminee, load } from "./function-examinee.ts";
import { learnedExaminee } from "./learned-examinee.ts";

export type GradeOptions = {
  puzzle: Puzzle;
  suite: Suite;
  runtime: Runtime;
  /** The characters of a solution's output that a grade keeps. */
  output: number;
  /** A limit ends only its own group of cases, unless it is hit on the very first case. */
  limitEndsGroup?: boolean;
};

type Graded = Findings & Partial<Grade>;

/** Runs a solution on every case and explains its first failure. It never throws. */
export async function gradeProgram(program: Program, options: GradeOptions): Promise<Grade> {
  const { puzzle, suite } = options;
  let graded: Graded;
  try {
    const [grading = {}, mistakes = []] = await Promise.all([
      loadPart(puzzle.grading),
      loadPart(puzzle.mistakes),
    ]);
    const knowledge = { puzzle, grading, mistakes };
    const asFunction = program.definesEntry ? await gradeFunction(program, 0, options, knowledge) : undefined;
    graded = asFunction ?? (await gradeAny(program, options, knowledge));
  } catch (error) {
    graded = { verdict: "judge-error", message: `the judge failed: ${error}` };
  }
  return { passed: 0, failed: [], ...graded, total: suite.cases.length, suite: suite.id };
}

/** Undefined if the file turns out to offer no such function. */
async function gradeFunction(
  program: Program,
  file: number,
  options: GradeOptions,
  knowledge: Knowledge,
): Promise<Graded | undefined> {
  const { puzzle, suite, runtime, output, limitEndsGroup } = options;
  const name = puzzle.entry as string;
  const failLoading = ({ kind, message, at }: Fault, printed?: string): Graded => {
    const when =
      kind === "compile-error" || kind === "judge-error" ? "" : `, before ${name} was called by the judge`;
    return { verdict: kind, message: message + when, at, output: printed };
  };
  const prepared = await runtime.prepare(program, file, name);
  if ("kind" in prepared) return failLoading(prepared);
  try {
    const setting = { puzzle, name, program, sample: suite.samples[0].rows, output };
    const session = await load(prepared, setting);
    const { started, functions } = session;
    if (!started.fault && functions.some((offered) => offered.name === name)) {
      return await examine(functionExaminee(prepared, setting, session), suite, knowledge, limitEndsGroup);
    }
    await session.close();
    return started.fault && failLoading(started.fault, started.output);
  } finally {
    await prepared.dispose();
  }
}

async function gradeAny(program: Program, options: GradeOptions, knowledge: Knowledge): Promise<Graded> {
  const { puzzle, suite, runtime, output, limitEndsGroup } = options;
  const speaker = new Speaker(program, runtime);
  try {
    const lesson = await learn(speaker, suite.samples, knowledge);
    const { fits, attempts } = lesson;
    const lack = () => blame(lesson, { ...puzzle, program, sample: suite.samples[0], output });
    if (!fits.some(Boolean)) {
      // The main file's default export stands for the puzzle's function, however wrong it is.
      const [main] = attempts;
      const hasDefault = main?.reply.functions.some(({ name }) => name === "default") && !main.reply.hasRead;
      const asFunction =
        puzzle.entry && hasDefault && (await gradeFunction(program, main.entry, options, knowledge));
      return asFunction || lack();
    }
    const examined = await examine(learnedExaminee(speaker, fits, output), suite, knowledge, limitEndsGroup);
    const learned = fits.flatMap((fit, answer) =>
      fit ? { file: fit.way.entry, text: describeFit(fit, puzzle.answers[answer]) } : [],
    );
    if (fits.every(Boolean)) return { ...examined, learned };
    if (examined.verdict === "accepted") return { ...examined, ...lack(), learned };
    const missing = puzzle.answers.filter((_, answer) => !fits[answer]).join(" or ");
    return { ...examined, message: `${examined.message}; found no ${missing}`, learned };
  } finally {
    await speaker.dispose();
  }
}

function describeFit({ way, from, places: [place] }: Fit, answer: string): string {
  const where = describePlace(place);
  const isWhole = from === "returned" && place.label === "0\n" && place.nth === 0;
  return `${describeWay(way)}. ${answer} is ${isWhole ? "what it returns" : from === "returned" ? where.replace("printed", "returned") : where}.`;
}
