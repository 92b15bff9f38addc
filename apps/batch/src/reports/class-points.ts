import type { Points } from "@orecart/grading";
import type { ClassPoints } from "@orecart/report/judge";

/** Adds one learner's points to the class's totals. Every learner has the same groups in the same order. */
export function addToClassPoints(sum: ClassPoints | undefined, { groups }: Points): ClassPoints {
  return {
    graded: (sum?.graded ?? 0) + 1,
    groups: groups.map(({ name, points, most }, index) => ({
      name,
      most,
      points: (sum?.groups[index].points ?? 0) + points,
      full: (sum?.groups[index].full ?? 0) + Number(points === most),
    })),
  };
}
