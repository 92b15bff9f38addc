export type { ClassFile, Download, Learner } from "./learner.ts";
export { isWorthReading, type SortedClass, sortDownloads } from "./sort-class.ts";
