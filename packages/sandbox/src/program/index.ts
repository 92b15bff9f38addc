export {
  asCode,
  definesSolution,
  documentOf,
  hasUnknownEnding,
  looksLikeSolution,
  readsInput,
  unknownLanguageOf,
  writesFile,
} from "./contents.ts";
export { ImportResolver, importedNames, isRelative, specifiersIn } from "./imports.ts";
export { functionNameIn, isAuxiliaryCode, JAVASCRIPT, languageOf, PYTHON } from "./languages.ts";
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
