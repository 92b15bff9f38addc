import { COLOURS } from "@orecart/core/internal";
import type { Screen } from "@orecart/core/puzzle";
import type { CubesView } from "./view.ts";

/** A bar for the most of each colour that a game shows at once. A full bar is the whole bag. */
export function drawCubes({ bag, games }: CubesView, { colors, columns }: Screen): string[] {
  const idWidth = games.reduce((most, { id }) => Math.max(most, String(id).length), 1);
  const digits = games.reduce(
    (widest, { most }) => Math.max(widest, ...COLOURS.map((colour) => String(most[colour]).length)),
    1,
  );
  const length = Math.max(6, Math.min(12, Math.floor((columns - idWidth - 20) / 3) - digits - 4));
  const heads = COLOURS.map((colour) => `${colour} ≤ ${bag[colour]}`.padEnd(digits + length + 2));
  const lines = games.map(({ id, most, fits }) => {
    const bars = COLOURS.map((colour) => {
      const isOver = most[colour] > bag[colour];
      const filled = isOver ? length : Math.ceil((length * most[colour]) / (bag[colour] || 1));
      const bar = colors[colour]("■".repeat(filled)) + colors.dim("·".repeat(length - filled));
      return `${String(most[colour]).padStart(digits)} ${bar}${isOver ? colors.bold("!") : " "}`;
    });
    return [`Game ${String(id).padStart(idWidth)}`, ...bars, fits ? "fits" : colors.bold("too many")].join(
      "  ",
    );
  });
  return [colors.bold([" ".repeat(idWidth + 5), ...heads].join("  ").trimEnd()), ...lines];
}
