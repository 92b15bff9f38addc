import { counted } from "@orecart/messages";
import { inline } from "../feedback/markdown.ts";
import type { Points } from "./points.ts";

/** A section of a learner's page, as paragraphs of Markdown. */
export function pointsTable({ points, most, groups }: Points): string[] {
  const rows = groups.map(
    (group) =>
      `| ${inline(group.name)} | ${group.passed} of ${group.total} | ${group.points} of ${group.most} |`,
  );
  return [
    `## ${points} of ${counted(most, "point")}`,
    ["| Group | Cases passed | Points |", "|---|--:|--:|", ...rows].join("\n"),
  ];
}
