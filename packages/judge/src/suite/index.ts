export { checkAnswers, isSameAnswer } from "./compare.ts";
export { cover } from "./cover.ts";
export { drawing } from "./draw.ts";
export { type PuzzleSuiteOptions, puzzleSuite } from "./puzzle-suite.ts";
export { joined, type Question, questionOf, type Value } from "./question.ts";
export { catches } from "./search.ts";
export { type Group, makeSuite, PLAIN_GROUP, type Suite, type SuiteCase } from "./suite.ts";
