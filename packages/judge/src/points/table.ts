import { counted } from "@orecart/messages";
import { inline } from "../feedback/markdown.ts";
import { groupResult, type Points } from "./points.ts";

/** A section of a learner's page, as paragraphs of Markdown. */
export function pointsTable({ points, most, groups }: Points): string[] {
  const rows = groups.map(
    (group) => `| ${inline(group.name)} | ${inline(groupResult(group))} | ${group.points} of ${group.most} |`,
  );
  return [
    `## ${points} of ${counted(most, "point")}`,
    ["| Group | Result | Points |", "|---|---|--:|", ...rows].join("\n"),
  ];
}
