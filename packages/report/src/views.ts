/** One solved input, as the plain data that a picture is drawn from. */
import type { FloorRun } from "./cart/footprint.ts";

export type CartView = { puzzle: "cart" } & FloorRun;

type DishStage = { rows: readonly string[]; load: number };
export type DishView = {
  puzzle: "dish";
  before: DishStage;
  tilted: DishStage;
  spun: DishStage;
  spins: number | bigint;
  loop?: { start: number; length: number };
};

export type RouteView = {
  puzzle: "route";
  rows: readonly string[];
  routes: {
    minRun: number;
    maxRun: number;
    /** `path` holds every square, the first included. */
    found?: { cost: number; path: readonly { row: number; col: number }[] };
  }[];
};

export const COLOURS = ["red", "green", "blue"] as const;
export type Cubes = Record<(typeof COLOURS)[number], number>;
export type CubesView = {
  puzzle: "cubes";
  bag: Cubes;
  games: { id: number; most: Cubes; fits: boolean }[];
  part1: number;
  part2: number;
};

export type View = CartView | DishView | RouteView | CubesView;
