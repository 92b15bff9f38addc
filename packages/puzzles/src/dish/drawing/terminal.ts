import type { Screen } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { arrange } from "@orecart/report/drawing";
import { type DishView, dishStages } from "./view.ts";

export function drawDish(view: DishView, { colors, columns }: Screen): string[] {
  const paint = (run: string) => (run[0] === "O" ? colors.yellow(run) : colors.dim(run));
  const stages = dishStages(view).map(({ title, rows, load }) => [
    colors.bold(title),
    ...rows.map((row) => row.replace(/O+|\.+/g, paint)),
    `load ${grouped(load)}`,
  ]);
  return arrange(stages, columns);
}
