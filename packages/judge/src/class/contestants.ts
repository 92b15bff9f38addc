/** Who sent each entry of a contest. The layout is told from a few names a folder, so the entries need not be held. */
import type { Layout } from "../layouts/index.ts";
import { itemsOf } from "./items.ts";
import type { Level, Task } from "./learner.ts";
import { findLevels } from "./levels.ts";
import { folderName, isPaperwork, ownerOf, stemOf } from "./names.ts";
import { isPlatformRecord, platformOf } from "./platforms/index.ts";
import { type Reading, readingOf } from "./sort-class.ts";

/** `time` is when the entry was sent, if the platform tells. */
export type Contestant = { name: string; id: string; time?: string };
export type Contest = Reading & { contestantOf(label: string): Contestant | undefined };

const CONTEST: Task = { isContest: true, isCode: () => true, isSolution: () => true };
/** Of one folder's files: a platform's names are compared with each other, and plain ones are not. */
const KEPT = { plain: 4, platform: 200 };

export class ContestNames {
  readonly #folders = new Map<string, { seen: number; labels: string[] }>();

  add(label: string): void {
    const key = label.slice(0, label.lastIndexOf("/") + 1);
    const folder = this.#folders.get(key) ?? { seen: 0, labels: [] };
    if (folder.seen++ === 0) this.#folders.set(key, folder);
    if (folder.seen <= KEPT.plain || (folder.seen <= KEPT.platform && platformOf(label))) {
      folder.labels.push(label);
    }
  }

  /** `records` are the texts of the platform's own files, by label. Undefined if no name fits `layout`. */
  sort(layout: Layout | undefined, records: ReadonlyMap<string, string>): Contest | undefined {
    const labels = new Set([
      ...[...this.#folders.values()].flatMap(({ labels }) => labels),
      ...records.keys(),
    ]);
    const files = [...labels].map((label) => ({ label, path: label, text: records.get(label) }));
    const levels = findLevels("", itemsOf("", files), { ...CONTEST, layout });
    if (!levels) return undefined;
    const byFolder = new Map(levels.toReversed().map((level) => [level.label, level]));
    const contestantOf = (label: string) => {
      if (isPlatformRecord(label)) return undefined;
      for (let end = label.lastIndexOf("/"); end > 0; end = label.lastIndexOf("/", end - 1)) {
        const level = byFolder.get(label.slice(0, end));
        if (level) return contestantAt(level, label.slice(end + 1));
      }
      const top = byFolder.get("");
      return top && contestantAt(top, label);
    };
    return { ...readingOf(levels), contestantOf };
  }
}

function contestantAt({ layout, label, claimOf, isProject }: Level, path: string): Contestant | undefined {
  const [name] = path.split("/", 1);
  const isFolder = name !== path;
  const claim = claimOf?.(name);
  if (claim) return claim;
  if (isProject) return { name: ownerOf(label).name, id: "" };
  if (isPaperwork({ name, label, isFolder, files: [] }, CONTEST)) return undefined;
  return { name: isFolder && layout !== "files" ? folderName(name) : stemOf(path), id: "" };
}
