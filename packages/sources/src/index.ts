export { BATCH, DEFAULT_LIMITS, type Entries, type Entry, type Limits, view, weightOf } from "./entry.ts";
export { type Input, isStream, Listing, type ListOptions, nameOf } from "./list.ts";
export { OwnFiles } from "./own-files.ts";
export { Oversized, readEntry } from "./read-entry.ts";
export { isSystemFile } from "./scope.ts";
export { containerOf } from "./sniff.ts";
export { identityOf, stat } from "./stat.ts";
export { Unreadable } from "./unreadable.ts";
