// The functions that puzzles draw with, and that a page's data is made with. Importing them does not load the
// charts.

export { embeddedJson } from "./page/data.ts";
export { optionsOf } from "./page/flags.ts";
export type { Illustrator } from "./page/gallery.ts";
export { facts } from "./page/parts.ts";
export {
  box,
  CELL,
  centre,
  characters,
  disc,
  ground,
  inlineSvg,
  key,
  keyList,
  shape,
  stamp,
  text,
} from "./svg/panel.ts";
export { arrange, wrap } from "./terminal-layout.ts";
