/**
 * Draws a run in the terminal. The path runs between the squares, so it hides none of them, and nothing depends
 * on colour:
 *
 *     /───\   .
 *     │   │
 *     S───T───@──→
 */
import type { Colors, Screen } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { wrap } from "@orecart/report/drawing";
import { blocksOf, largest, shadeOf } from "./blocks.ts";
import { type FloorRun, type Footprint, footprintOf, isDetailed } from "./footprint.ts";

const SHADES = "░▒▓█";
/** The change in row and column for one step north, east, south and west. */
const MOVES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export function drawCart(view: FloorRun, screen: Screen): string[] {
  const { rows } = view;
  const pitch = [4, 2].find((across) => (rows[0].length + 1) * across <= screen.columns);
  if (!isDetailed(rows) || rows[0].length > screen.columns) return drawBlocks(view, screen);
  return pitch ? drawSpaced(footprintOf(view), pitch, screen) : drawTight(footprintOf(view), screen);
}

/** Draws each square `pitch` characters from the next, with the path between them. */
function drawSpaced(footprint: Footprint, pitch: number, { colors, columns }: Screen): string[] {
  const { height, width, lead, loop, loopPose, pose, hasLeft } = footprint;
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

  for (let at = 0; at < height * width; at++) put(at, 0, 0, squareAt(footprint, at, colors));

  if (loopPose !== undefined) put(loopPose >> 2, loopPose & 3, 1, loopArrow(loopPose, colors));
  for (let distance = 1; hasLeft && distance < pitch; distance++) {
    put(pose >> 2, pose & 3, distance, distance === pitch - 1 ? exitArrow(pose, colors) : colors.cyan("─"));
  }

  const lines = canvas.map((line) => line.join(""));
  if (lines.at(-1)?.trim() === "") lines.pop();
  if (lines[0].trim() === "") lines.shift();
  return [...lines, "", ...wrap(legendOf(footprint, colors), "   ", columns)];
}

/**
 * Draws one character for each square, when the screen has no room for gaps. The path replaces plain rail, and an
 * arrow replaces the square where the loop starts or the cart leaves.
 */
function drawTight(footprint: Footprint, { colors, columns }: Screen): string[] {
  const { rows, width, lead, loop, loopPose, pose, hasLeft } = footprint;
  const axes = (steps: Uint32Array, at: number) =>
    Number(steps[4 * at] + steps[4 * at + 2] > 0) + 2 * Number(steps[4 * at + 1] + steps[4 * at + 3] > 0);
  const characterAt = (at: number) => {
    if (footprint.squareAt(at) === "S") return squareAt(footprint, at, colors);
    if (loopPose !== undefined && at === loopPose >> 2) return loopArrow(loopPose, colors);
    if (hasLeft && at === pose >> 2) return exitArrow(pose, colors);
    const isRail = footprint.squareAt(at) === ".";
    if (isRail && axes(loop, at) > 0) return colors.magenta(" ║═╬"[axes(loop, at)]);
    if (isRail && axes(lead, at) > 0) return colors.cyan(" │─┼"[axes(lead, at)]);
    return squareAt(footprint, at, colors);
  };
  const lines = rows.map((_, row) =>
    Array.from({ length: width }, (_, col) => characterAt(row * width + col)).join(""),
  );
  return [...lines, "", ...wrap(legendOf(footprint, colors), "   ", columns)];
}

function squareAt(footprint: Footprint, at: number, colors: Colors): string {
  const square = footprint.squareAt(at);
  if (square === "*") return footprint.visits[at] > 0 ? colors.bold(colors.yellow("@")) : colors.yellow("*");
  return ({ ".": colors.dim, T: colors.green, S: colors.bold }[square] ?? String)(square);
}

function loopArrow(pose: number, colors: Colors): string {
  return colors.bold(colors.magenta("▲▶▼◀"[pose & 3]));
}

function exitArrow(pose: number, colors: Colors): string {
  return colors.bold(colors.cyan("↑→↓←"[pose & 3]));
}

function legendOf(footprint: Footprint, colors: Colors): string[] {
  const { width, visits, lead, loopPose, pose, hasLeft } = footprint;
  const legend = lead.some(Boolean) ? [`${colors.cyan("──")} path`] : [];
  if (loopPose !== undefined) {
    const place = `row ${Math.floor((loopPose >> 2) / width)}, column ${(loopPose >> 2) % width}`;
    legend.push(`${colors.magenta("══")} loop`, `${loopArrow(loopPose, colors)} loop starts (${place})`);
  }
  if (hasLeft) legend.push(`${exitArrow(pose, colors)} way out`);
  const taken = visits.findIndex((count, at) => count > 0 && footprint.squareAt(at) === "*");
  return taken < 0 ? legend : [...legend, `${squareAt(footprint, taken, colors)} ore taken`];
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
