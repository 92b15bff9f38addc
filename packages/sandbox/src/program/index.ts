export {
  asCode,
  definesSolution,
  hasUnknownEnding,
  looksLikeSolution,
  readsInput,
  unknownLanguageOf,
} from "./contents.ts";
export { ImportResolver, importedNames, isRelative, specifiersIn } from "./imports.ts";
export { isAuxiliaryCode, JAVASCRIPT, languageOf, PYTHON } from "./languages.ts";
export {
  answerNamedBy,
  answerOfFile,
  forThisPuzzle,
  hasClue,
  isCodeName,
  isSettingsName,
  isSourceName,
  isTestName,
  mayBeNeeded,
  turnOf,
} from "./names.ts";
export { isNotebookName, placeIn } from "./notebook.ts";
export type { Candidate, Candidates, Obstacle, Program, SourceFile } from "./program.ts";
