export { type Contest, type Contestant, ContestNames } from "./contestants.ts";
export { latenessOf } from "./lateness.ts";
export type { ClassFile, Download, Learner, Task } from "./learner.ts";
export { isArchiveName } from "./names.ts";
export { isPlatformRecord, platformOf } from "./platforms/index.ts";
export { type Reading, type SortedClass, soleLearner, sortDownloads } from "./sort-class.ts";
