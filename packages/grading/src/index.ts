export { CAUSES, type Cause, reasonToLook } from "./causes.ts";
export {
  asNumberIfPlain,
  type CaseResult,
  type Diagnosis,
  type Grade,
  lostGrade,
  ungraded,
  VERDICTS,
  type Verdict,
} from "./grade.ts";
export {
  countsForClass,
  type GroupPoints,
  groupColumns,
  groupResult,
  type Points,
  pointsOf,
  shareOf,
} from "./points.ts";
export {
  type Checking,
  checkAnswers,
  isNumeric,
  isSameAnswer,
  tokensOf,
  wholeNumberIn,
} from "./suite/compare.ts";
export { cover } from "./suite/cover.ts";
export { drawing } from "./suite/draw.ts";
export { printedValue } from "./suite/printed-value.ts";
export {
  isStructured,
  joined,
  mistakenValues,
  type Question,
  questionOf,
  type Value,
} from "./suite/question.ts";
export { casesOf, type ScoredCase, type ScoreTree, scoreOf } from "./suite/score-tree.ts";
export { catches, searchCases } from "./suite/search.ts";
export { type Group, makeSuite, PLAIN_GROUP, type Suite, type SuiteCase } from "./suite/suite.ts";
export { type FunctionSetting, functionSolution, loadFunction } from "./trials/function-solution.ts";
export { gradeTrials } from "./trials/grade-trials.ts";
export { nameMistake } from "./trials/name-mistake.ts";
export { behaviourOf, caseResultsOf } from "./trials/observations.ts";
export { isPassed, marksOf, runSuite } from "./trials/run-suite.ts";
export {
  combinedTrial,
  isRight,
  kindOf,
  LONGEST_ANSWER,
  type LoadedPuzzle,
  Retrials,
  type Series,
  type Solution,
  shownAnswers,
  type Trial,
  type Trials,
} from "./trials/trial.ts";
