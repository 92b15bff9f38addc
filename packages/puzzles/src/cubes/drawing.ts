/**
 * Draws a list of games, in the terminal and as a picture, with each game's largest draws measured against the
 * bag.
 */
import { type Cubes, parseGames } from "@orecart/core/cubes";
import { COLOURS, DEFAULT_BAG } from "@orecart/core/internal";
import { type Drawing, html, type Panel, type Picture, type Screen } from "@orecart/core/puzzle";
import { counted, grouped } from "@orecart/messages";
import { key, shape, text } from "@orecart/report/drawing";
import { requireAtMost } from "../picture-size.ts";
import style from "./drawing.css?embed";

type CubesView = {
  bag: Cubes;
  games: { id: number; most: Cubes; fits: boolean }[];
  part1: number;
  part2: number;
};

function cubesSentence({ games, bag, part1, part2 }: CubesView): string {
  const fitting = games.filter((game) => game.fits).length;
  const held = `${bag.red} red, ${bag.green} green and ${bag.blue} blue`;
  const sums = `The ids that fit add up to ${grouped(part1)}, and all the powers to ${grouped(part2)}.`;
  return `${grouped(fitting)} of ${counted(games.length, "game")} ${fitting === 1 ? "fits" : "fit"} a bag of ${held}. ${sums}`;
}

export const drawing: Drawing<{ bag: Cubes }> = {
  style,
  view(rows, row, { bag = DEFAULT_BAG }) {
    const games = parseGames(rows).map(({ id, smallestBag: most }) => ({
      id,
      most,
      fits: most.red <= bag.red && most.green <= bag.green && most.blue <= bag.blue,
    }));
    const view = { bag, games, part1: Number(row.part1), part2: Number(row.part2) };
    return {
      sentence: cubesSentence(view),
      lines: (screen) => drawCubes(view, screen),
      picture: () => cubesPicture(view),
    };
  },
};

/**
 * Draws a line for each game, with a bar for the largest draw of each colour. A full bar is all that the bag
 * holds.
 */
function drawCubes({ bag, games }: CubesView, { colors, columns }: Screen): string[] {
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

const LINE = 15;
/** The width of a digit at most, and the gap beside a number. */
const DIGIT = 6.5;
const GAP = 6;
/** The length of a bar that shows exactly as many cubes as the bag holds. */
const BAG = 40;
/** A bar that shows more cubes than the bag holds is cut off at this length. */
const LONGEST = 62;
const MOST_GAMES = 20_000;
const MOST_PANELS = 3;

function cubesPicture(view: CubesView): Picture {
  const { games } = view;
  requireAtMost(MOST_GAMES, games.length, "games");
  const each = Math.max(20, Math.ceil(games.length / MOST_PANELS));
  const panels = Array.from({ length: Math.ceil(games.length / each) }, (_, index) =>
    gamesPanel(view, games.slice(index * each, (index + 1) * each), Math.min(each, games.length)),
  );
  return {
    sentence: `${cubesSentence(view)} A game's power is its largest red, green and blue counts multiplied together.`,
    panels,
    keys: [key("most shown at once", ["blue", "m-8-4h16v8h-16z"]), key("the bag", ["limit", "m0-8v16"])],
  };
}

const powerOf = ({ red, green, blue }: Cubes) => grouped(red * green * blue);

/** The columns are as wide as their longest texts in any panel, so that no bar covers a number. */
function columnWidths({ bag, games }: CubesView): {
  label: number;
  count: number;
  bar: number;
  power: number;
} {
  const widest = (texts: (string | number)[], least: number) =>
    GAP + DIGIT * texts.reduce<number>((most, each) => Math.max(most, String(each).length), least);
  const ids = games.map(({ id }) => `✓ ${id}`);
  const counts = games.flatMap(({ most }) => COLOURS.map((colour) => most[colour]));
  const heads = COLOURS.map((colour) => `${colour} ≤ ${grouped(bag[colour])}`);
  const powers = games.map(({ most }) => powerOf(most));
  const bar = Math.max(LONGEST, widest(heads, 0) - 2 * GAP);
  return { label: widest(ids, 5), count: widest(counts, 2), bar, power: widest(powers, 5) };
}

function gamesPanel(view: CubesView, games: CubesView["games"], lines: number): Panel {
  const { bag } = view;
  const widths = columnWidths(view);
  const column = widths.count + widths.bar;
  const width = widths.label + 3 * column + widths.power;
  const left = (index: number) => widths.label + index * column + widths.count;
  const heads = COLOURS.map((colour, index) =>
    text("small", left(index), 8, `${colour} ≤ ${grouped(bag[colour])}`),
  );
  const rows = games.map(({ id, most, fits }, row) => {
    const y = (row + 1.5) * LINE;
    const bars = COLOURS.map((colour, index) => {
      const length = Math.min(LONGEST, (BAG * most[colour]) / (bag[colour] || 0.5)).toFixed(1);
      const over = most[colour] > bag[colour] ? " over" : "";
      return html`${shape(colour, `M${left(index)} ${y - 4}h${length}v8h-${length}z`)}${text(`small end${over}`, left(index) - 3, y, most[colour])}`;
    });
    const power = text("small end", width - 2, y, powerOf(most));
    return html`${text(fits ? "small" : "small over", 2, y, `${fits ? "✓" : "✗"} ${id}`)}${bars}${power}`;
  });
  const limits = COLOURS.map((_, index) => `M${left(index) + BAG} ${LINE}v${games.length * LINE}`).join("");
  const body = html`${text("small", 2, 8, "game")}${heads}${text("small end", width - 2, 8, "power")}${rows}${shape("limit", limits)}`;
  return { width, height: (lines + 1) * LINE + 4, body };
}
