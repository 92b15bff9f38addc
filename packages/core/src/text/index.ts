export { decodeText } from "./decode.ts";
export { tidyGames } from "./games.ts";
export { tidyGrid } from "./grid.ts";
export type { Tidied } from "./tidied.ts";
