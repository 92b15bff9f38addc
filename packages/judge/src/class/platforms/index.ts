/** How five learning platforms name what is in a class download. */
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

/** The platform whose pattern fits the last part of a label, if that is all there is to go by. */
export function platformOf(label: string): PlatformName | undefined {
  const item = label.replace(/^.*[/\\]/s, "");
  return (Object.keys(PLATFORMS) as PlatformName[]).find((name) => PLATFORMS[name]([])(item));
}
