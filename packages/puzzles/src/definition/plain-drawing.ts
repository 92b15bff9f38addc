/** The drawing of a puzzle that has none of its own: its rows, with a colour for each kind of square. */
import { type Drawing, html, type Panel, type Puzzle, type Rows } from "@orecart/core/puzzle";
import { grouped, printable, valueText } from "@orecart/messages";
import { box, CELL, characters, ground, stamp, text } from "@orecart/report/drawing";
import { requireAtMost, requireDrawable } from "../picture-size.ts";

const TINTS = ["blue", "gold", "teal", "pink", "purple", "orange"];
const INKS = ["cyan", "yellow", "green", "magenta", "blue", "red"] as const;
/** On a larger grid the characters would be too small to read. */
const MOST_LETTERED_SIDE = 40;
const LINE = { height: 14, character: 6.2, most: 2000 };

export function plainDrawing({ answers, squares }: Puzzle): Drawing {
  const kinds = [...(squares ?? "")].filter((square) => square !== "." && square !== " ");
  const tint = (kind: string, outline: string) =>
    html`<path fill="var(--${TINTS[kinds.indexOf(kind) % TINTS.length]})" opacity="0.45" d="${outline}"/>`;

  function gridPanel(rows: Rows): Panel {
    requireDrawable(rows);
    const [height, width, all] = [rows.length, rows[0].length, rows.join("")];
    const tints = kinds.map((kind) =>
      tint(
        kind,
        stamp(height, width, box(CELL - 1), (at) => all[at] === kind),
      ),
    );
    const letters = Math.max(height, width) <= MOST_LETTERED_SIDE && characters(rows);
    return {
      width: width * CELL,
      height: height * CELL,
      body: html`${ground(height, width)}${tints}${letters}`,
    };
  }

  return {
    view(rows, answer) {
      const told = (name: string) => {
        const value = answer[name];
        return `${name}: ${typeof value === "number" ? grouped(value) : valueText(value)}`;
      };
      const sentence = printable(answer.status === "undecided" ? "Undecided." : answers.map(told).join(", "));
      return {
        sentence,
        lines: ({ colors }) =>
          rows.map((row) =>
            printable(row).replace(/(.)\1*/g, (run, square) =>
              kinds.includes(square) ? colors[INKS[kinds.indexOf(square) % INKS.length]](run) : run,
            ),
          ),
        picture: () => ({
          sentence,
          panels: [squares ? gridPanel(rows) : textPanel(rows)],
          keys: kinds.map((kind) => ({ label: kind, sample: tint(kind, "M3 3h14v14H3z") })),
        }),
      };
    },
  };
}

function textPanel(rows: Rows): Panel {
  const longest = rows.reduce((most, row) => Math.max(most, row.length), 1);
  requireAtMost(
    LINE.most,
    Math.max(rows.length, longest),
    rows.length > longest ? "lines" : "characters in a line",
  );
  // Ordinary spaces would run together.
  const lines = rows.map((row, index) =>
    text("small", 0, (index + 0.5) * LINE.height, row.replaceAll(" ", "\u00a0")),
  );
  return {
    width: Math.ceil(longest * LINE.character),
    height: rows.length * LINE.height,
    body: html`<g font-family="monospace">${lines}</g>`,
  };
}
