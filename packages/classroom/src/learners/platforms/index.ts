/** How five learning platforms name what is in a class download. */
import type { Origin } from "../learner.ts";
import { blackboard, RECEIPT } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { gradescope, METADATA } from "./gradescope.ts";
import { moodle } from "./moodle.ts";

/** In the order to try them. Canvas has the loosest pattern. */
export const PLATFORMS = { moodle, blackboard, brightspace, gradescope, canvas };
export type PlatformName = keyof typeof PLATFORMS;

/** A file in which a platform keeps names that are not in the files' own. */
export function isPlatformRecord(label: string): boolean {
  return label.endsWith(METADATA) || RECEIPT.test(label);
}

/** What the last part of a label says when it is read alone, if it fits a platform's pattern. */
export function originOf(label: string): (Origin & { platform: PlatformName }) | undefined {
  const item = label.replace(/^.*[/\\]/s, "");
  for (const [platform, read] of Object.entries(PLATFORMS)) {
    const origin = read([])(item);
    if (origin) return { ...origin, platform: platform as PlatformName };
  }
  return undefined;
}

export const platformOf = (label: string) => originOf(label)?.platform;
