import { grouped } from "../numbers.ts";
import { dishStages } from "../sentences.ts";
import type { DishView } from "../views.ts";
import { arrange, type Screen } from "./screen.ts";

export function drawDish(view: DishView, { colors, columns }: Screen): string[] {
  const paint = (run: string) => (run[0] === "O" ? colors.yellow(run) : colors.dim(run));
  const stages = dishStages(view).map(({ title, rows, load }) => [
    colors.bold(title),
    ...rows.map((row) => row.replace(/O+|\.+/g, paint)),
    `load ${grouped(load)}`,
  ]);
  return arrange(stages, columns);
}
