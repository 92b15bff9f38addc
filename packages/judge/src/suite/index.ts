export { isSameAnswer } from "./compare.ts";
export { type PuzzleSuiteOptions, puzzleSuite } from "./puzzle-suite.ts";
export { joined, type Question, questionOf, type Value } from "./question.ts";
export { type Group, makeSuite, PLAIN_GROUP, type Suite, type SuiteCase } from "./suite.ts";
