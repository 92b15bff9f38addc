// What a puzzle's drawing and a page's data are made with, without the cost of loading the charts.
export { optionsOf } from "../page/flags.ts";
export type { Illustrator } from "../page/gallery.ts";
export { embeddedJson } from "../page/json.ts";
export { facts } from "../page/parts.ts";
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
} from "../svg/panel.ts";
export { arrange, wrap } from "../terminal/screen.ts";
