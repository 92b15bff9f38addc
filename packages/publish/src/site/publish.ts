/** Decides what a puzzle's page holds. Anyone can read a page's source, so nothing goes in that is not asked for. */

import type { Suite, SuiteCase } from "@orecart/grading";
import { bundleFileForBrowser } from "@orecart/loader";
import { causeOf, RunError } from "@orecart/messages";
import { entryOf, illustratorOf, loadPart, nounOf, type OpenedPuzzle, originOf } from "@orecart/puzzles";
import { optionsOf } from "@orecart/report/drawing";
import stripper from "../../node_modules/@swc/wasm-typescript-esm/wasm_bg.wasm?gzip";
import { illustrate } from "../illustrate.ts";
import judge from "../judge/worker.ts?embed";
import type { Setup } from "../messages.ts";
import rules from "../rules.ts?embed";
import frame from "../solver/frame.ts?embed";
import solver from "../solver/worker.ts?embed";
import { answerTypesOf } from "./answer-types.ts";
import { puzzlePage } from "./page.ts";
import { declarationOf, starterFiles, stubOf } from "./starters.ts";

export type Publishing = {
  opened: OpenedPuzzle;
  suite: Suite;
  /** The samples and the named tests. */
  shown: readonly SuiteCase[];
  /** Whether the page also holds the whole suite and the whole puzzle. */
  reveals: boolean;
};

export type Published = { page: string; starters: Map<string, string>; warnings: string[] };

export async function publish({ opened, suite, shown, reveals }: Publishing): Promise<Published> {
  const { puzzle, source, options = {} } = opened;
  const illustrator = await illustratorOf(puzzle, options);
  // A replay works the answer out, and so holds a solver.
  const replay = reveals ? illustrator.replay : undefined;
  const hasOtherRules = originOf(puzzle).rules !== undefined;
  const samples = shown.filter(({ sample }) => sample);
  const drawn = shown.map((each, index) => {
    const { rows, expected, title = `Example ${samples.indexOf(each) + 1}`, note } = each;
    const { answer, picture } = illustrate({ puzzle, illustrator: { ...illustrator, replay } }, rows);
    const test = { rows, expected, title, answer };
    // A note explains the answer under the usual rules.
    return {
      test,
      example: each.sample && { ...test, index, picture, note: hasOtherRules ? undefined : note },
    };
  });

  const signature = { entry: entryOf(puzzle), noun: nounOf(puzzle), answers: answerTypesOf(suite) };
  const setup: Setup = {
    entry: signature.entry,
    checking: { answers: puzzle.answers, tolerance: puzzle.tolerance },
    hasOtherAnswers: !reveals && puzzle.accepts !== undefined,
    tests: drawn.map(({ test }) => test),
    revealed: reveals
      ? { suite: withoutNames(suite), builtIn: typeof source === "string" ? source : undefined, options }
      : undefined,
    stripper,
  };
  const judgeScripts = reveals ? [await ownPuzzleScript(opened), rules, judge] : [judge];
  const statement = (await loadPart(puzzle.statement)) ?? "";
  const page = puzzlePage({
    title: puzzle.title ?? puzzle.name,
    statement,
    flags: hasOtherRules ? optionsOf(options) : undefined,
    declaration: declarationOf(signature),
    examples: drawn.flatMap(({ example }) => example || []),
    data: {
      name: puzzle.name,
      noun: signature.noun,
      stub: stubOf(signature),
      setup,
      scripts: { judge: judgeScripts.join("\n;"), frame, solver },
    },
    drawing: { style: (illustrator.style ?? "") + (replay?.style ?? ""), replayScript: replay?.script ?? "" },
  });
  const warnings = [
    statement === "" && "the puzzle has no statement, so the page does not give its rules",
    shown.length === 0 && "no case is a sample or has a title, so the page has no examples and no tests",
    /!\[[^\]]*\][([]/.test(statement) &&
      "a page loads no other file, so the statement's images show only their text",
  ];
  return { page, starters: starterFiles(signature), warnings: warnings.flatMap((warning) => warning || []) };
}

/** A case's id may be a path on the author's machine, and the page shows none. */
function withoutNames(suite: Suite): Suite {
  return {
    ...suite,
    samples: [],
    cases: suite.cases.map(({ rows, expected, group }) => ({ id: "", rows, expected, group })),
  };
}

async function ownPuzzleScript({ source, puzzle }: OpenedPuzzle): Promise<string> {
  try {
    return typeof source === "string" ? "" : await bundleFileForBrowser(source.file, "ownPuzzle");
  } catch (error) {
    throw new RunError(
      "bad-puzzle",
      `--reveal cannot put the puzzle ${puzzle.name} in a page: ${causeOf(error)}`,
    );
  }
}
