/** Reads and writes games as plain data, for the suite and the mistakes. The rows must already be valid and tidy. */
import type { Rows } from "@orecart/core/puzzle";

export type Draw = [count: number, colour: string][];
export type Game = { id: number; draws: Draw[] };

export const BAG: Record<string, number> = { red: 12, green: 13, blue: 14 };

export function gamesIn(rows: Rows): Game[] {
  return rows.map((row) => {
    const [head, rest] = row.split(": ");
    const pair = (text: string): Draw[0] => [Number.parseInt(text, 10), text.split(" ")[1]];
    return {
      id: Number(head.slice("Game ".length)),
      draws: rest.split("; ").map((draw) => draw.split(", ").map(pair)),
    };
  });
}

export function rowsOf(games: readonly Game[]): string[] {
  const text = (draw: Draw) => draw.map((pair) => pair.join(" ")).join(", ");
  return games.map(({ id, draws }) => `Game ${id}: ${draws.map(text).join("; ")}`);
}

export function countsOf({ draws }: Game, colour: string): number[] {
  return draws.flat().flatMap(([count, drawn]) => (drawn === colour ? count : []));
}

export const isPossible = ({ draws }: Game) => draws.flat().every(([count, colour]) => count <= BAG[colour]);
export const hasEveryColour = (game: Game) =>
  Object.keys(BAG).every((colour) => countsOf(game, colour).length > 0);
export const isInOrder = (games: readonly Game[]) => games.every(({ id }, index) => id === index + 1);
