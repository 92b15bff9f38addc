/**
 * The path runs between the squares, so it hides none of them, and nothing depends on colour:
 *
 *     /───\   .
 *     │   │
 *     S───T───@──→
 */
import { blocksOf, largest, shadeOf } from "../cart/blocks.ts";
import { type FloorRun, type Footprint, footprintOf, isDetailed } from "../cart/footprint.ts";
import { grouped } from "../numbers.ts";
import { type Screen, wrap } from "./screen.ts";

const ARROWS = "↑→↓←";
const SHADES = "░▒▓█";
/** Row and column changes, in the order of the headings. */
const MOVES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export function drawCart(view: FloorRun, screen: Screen): string[] {
  const { rows } = view;
  const pitch = [4, 2].find((across) => (rows[0].length + 1) * across <= screen.columns);
  return pitch && isDetailed(rows) ? drawPath(footprintOf(view), pitch, screen) : drawBlocks(view, screen);
}

function drawPath(footprint: Footprint, pitch: number, { colors, columns }: Screen): string[] {
  const { height, width, visits, lead, loop, loopPose } = footprint;
  const canvas = Array.from({ length: 2 * height + 1 }, () => Array<string>((width + 1) * pitch).fill(" "));
  const put = (at: number, heading: number, distance: number, text: string) => {
    const [down, right] = MOVES[heading];
    const y = 2 * Math.floor(at / width) + 1 + down * Math.min(distance, 1);
    canvas[y][((at % width) + 1) * pitch - 1 + right * distance] = text;
  };

  const layers = [
    { steps: lead, lines: "│─", paint: colors.cyan },
    { steps: loop, lines: "║═", paint: colors.magenta },
  ];
  for (const { steps, lines, paint } of layers) {
    steps.forEach((count, pose) => {
      for (let distance = 1; count > 0 && distance < pitch; distance++) {
        put(pose >> 2, pose & 3, distance, paint(lines[pose & 1]));
      }
    });
  }

  let anyTaken = false;
  const paints: Record<string, (text: string) => string> = {
    ".": colors.dim,
    "*": colors.yellow,
    "@": (text) => colors.bold(colors.yellow(text)),
    T: colors.green,
    S: colors.bold,
  };
  visits.forEach((count, at) => {
    const square = count > 0 && footprint.squareAt(at) === "*" ? "@" : footprint.squareAt(at);
    anyTaken ||= square === "@";
    put(at, 0, 0, (paints[square] ?? String)(square));
  });

  const legend = lead.some(Boolean) ? [`${colors.cyan("──")} path`] : [];
  if (loopPose !== undefined) {
    const arrow = colors.bold(colors.magenta("▲▶▼◀"[loopPose & 3]));
    put(loopPose >> 2, loopPose & 3, 1, arrow);
    const place = `row ${Math.floor((loopPose >> 2) / width)}, column ${(loopPose >> 2) % width}`;
    legend.push(`${colors.magenta("══")} loop`, `${arrow} loop starts (${place})`);
  }
  if (footprint.hasLeft) {
    const { pose } = footprint;
    const arrow = colors.bold(colors.cyan(ARROWS[pose & 3]));
    for (let distance = 1; distance < pitch; distance++) {
      put(pose >> 2, pose & 3, distance, distance === pitch - 1 ? arrow : colors.cyan("─"));
    }
    legend.push(`${arrow} way out`);
  }
  if (anyTaken) legend.push(`${paints["@"]("@")} ore taken`);

  const lines = canvas.map((line) => line.join(""));
  if (lines.at(-1)?.trim() === "") lines.pop();
  if (lines[0].trim() === "") lines.shift();
  return [...lines, "", ...wrap(legend, "   ", columns)];
}

function drawBlocks(view: FloorRun, { colors, columns }: Screen): string[] {
  const mostLines = 256;
  const side = Math.ceil(Math.max(view.rows[0].length / columns, view.rows.length / mostLines));
  const { height, width, steps, onLoop, start } = blocksOf(view, side);
  const most = largest(steps);
  const blockAt = (at: number) => {
    if (at === start) return colors.bold("S");
    if (steps[at] === 0) return colors.dim("·");
    return (onLoop[at] ? colors.magenta : colors.cyan)(SHADES[shadeOf(steps[at], most, SHADES.length)]);
  };
  const lines = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => blockAt(row * width + col)).join(""),
  );
  const legend = [`${colors.cyan(SHADES)} steps spent there, up to ${grouped(most)}`];
  if (view.run.outcome === "loop" && colors.isColorSupported)
    legend.push(`${colors.magenta(SHADES)} on the loop`);
  if (side > 1) legend.push(`a character is ${side} × ${side} squares`);
  return [...lines, "", ...wrap(legend, "   ", columns)];
}
