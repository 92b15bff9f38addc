import type { Puzzle } from "@orecart/core/puzzle";
import { cart } from "./cart/index.ts";
import { cubes } from "./cubes/index.ts";
import { dish } from "./dish/index.ts";
import { route } from "./route/index.ts";

/** The puzzles that come with Orecart. The first is the default. */
export const BUILT_IN: readonly Puzzle[] = [cart, dish, cubes, route];
