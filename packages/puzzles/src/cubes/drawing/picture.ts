import { COLOURS } from "@orecart/core/internal";
import { html, type Panel, type Picture } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { key, shape, text } from "@orecart/report/drawing";
import { requireAtMost } from "../../picture-size.ts";
import { type CubesView, cubesSentence } from "./view.ts";

const LINE = 15;
const LABEL = 44;
const COLUMN = 84;
/** The length of a bar that holds exactly the bag's cubes. One that holds more passes it, up to `LONGEST`. */
const BAG = 40;
const LONGEST = 62;
const MOST_GAMES = 20_000;
const MOST_PANELS = 3;

export function cubesPicture(view: CubesView): Picture {
  const { games } = view;
  requireAtMost(MOST_GAMES, games.length, "games");
  const each = Math.max(20, Math.ceil(games.length / MOST_PANELS));
  const panels = Array.from({ length: Math.ceil(games.length / each) }, (_, index) =>
    gamesPanel(view, games.slice(index * each, (index + 1) * each), Math.min(each, games.length)),
  );
  return {
    sentence: cubesSentence(view),
    panels,
    keys: [key("most shown at once", ["blue", "m-8-4h16v8h-16z"]), key("the bag", ["limit", "m0-8v16"])],
  };
}

function gamesPanel({ bag }: CubesView, games: CubesView["games"], lines: number): Panel {
  const width = LABEL + 3 * COLUMN + 8;
  const left = (index: number) => LABEL + index * COLUMN + 20;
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
    return html`${text(fits ? "small" : "small over", 2, y, `${fits ? "✓" : "✗"} ${id}`)}${bars}`;
  });
  const limits = COLOURS.map((_, index) => `M${left(index) + BAG} ${LINE}v${games.length * LINE}`).join("");
  const body = html`${text("small", 2, 8, "game")}${heads}${rows}${shape("limit", limits)}`;
  return { width, height: (lines + 1) * LINE + 4, body };
}
