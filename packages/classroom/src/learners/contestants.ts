/** Who sent each entry of a contest. The layout is told from a few names a folder, so the entries need not be held. */

import { type LayoutReport, layoutReportOf } from "./find-learners.ts";
import { itemsOf } from "./items.ts";
import type { Level } from "./learner.ts";
import { findLevels } from "./levels.ts";
import { folderName, isPaperworkName, ownerOf, stemOf } from "./names.ts";
import type { Layout } from "./options.ts";
import { isPlatformRecord, platformOf } from "./platforms/index.ts";

/** `time` is when the entry was sent, if the platform tells. */
export type Contestant = { name: string; id: string; time?: string };
export type Contest = LayoutReport & { contestantOf(label: string): Contestant | undefined };

/** How much of one folder is looked at. A platform's names are compared with each other, and plain ones are not. */
const KEPT = { plain: 4, platform: 200, folders: 1000 };

type Folder = { seen: number; folders: Map<string, Folder> };

export class ContestNames {
  readonly #top: Folder = { seen: 0, folders: new Map() };
  readonly #labels: string[] = [];

  add(label: string): void {
    let folder = this.#top;
    for (const name of label.split("/").slice(0, -1)) {
      const { folders } = folder;
      if (!folders.has(name)) {
        if (folders.size >= KEPT.folders) return;
        folders.set(name, { seen: 0, folders: new Map() });
      }
      folder = folders.get(name) as Folder;
    }
    const seen = ++folder.seen;
    if (seen <= KEPT.plain || (seen <= KEPT.platform && platformOf(label))) this.#labels.push(label);
  }

  /** `records` are the texts of the platform's own files, by label. */
  sort(layout: Layout | undefined, records: ReadonlyMap<string, string>): Contest {
    const labels = new Set([...this.#labels, ...records.keys()]);
    const files = [...labels].map((label) => ({
      label,
      path: label,
      text: records.get(label),
      isCode: true,
      isSolution: true,
    }));
    const levels = findLevels("", itemsOf("", files), { isContest: true, layout });
    const byFolder = new Map(levels.toReversed().map((level) => [level.label, level]));
    const contestantOf = (label: string): Contestant | undefined => {
      const slash = label.lastIndexOf("/");
      if (isPlatformRecord(label) || isPaperworkName(label.slice(slash + 1))) return undefined;
      for (let end = slash; ; end = label.lastIndexOf("/", end - 1)) {
        const level = byFolder.get(label.slice(0, Math.max(end, 0)));
        if (level) return contestantAt(level, label.slice(end + 1));
        // It is in a section past those that were looked at.
        if (end <= 0) return { name: ownerOf(label.slice(0, slash)).name, id: "" };
      }
    };
    return { ...layoutReportOf(levels), contestantOf };
  }
}

function contestantAt({ layout, originOf }: Level, path: string): Contestant | undefined {
  const slash = path.indexOf("/");
  const name = slash < 0 ? path : path.slice(0, slash);
  return (
    originOf?.(name) ?? { name: slash >= 0 && layout !== "files" ? folderName(name) : stemOf(path), id: "" }
  );
}
