export { type Contest, type Contestant, ContestNames } from "./contestants.ts";
export { type FoundLearners, findLearners, type LayoutReport, soleLearner } from "./find-learners.ts";
export type { ClassFile, Download, Learner } from "./learner.ts";
export { isArchiveName } from "./names.ts";
export { isPlatformRecord, platformOf } from "./platforms/index.ts";
export { learnerOfRecord, type SiteRecord, SOURCE_KEYS } from "./records.ts";
