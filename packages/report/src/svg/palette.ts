/** The colours that pages, charts and puzzles name as `var(--blue)`. */
const PALETTE: Record<string, [light: string, dark: string]> = {
  page: ["#f6f5f1", "#12151b"],
  paper: ["#fff", "#1b1f28"],
  ground: ["#f3f1ea", "#242a35"],
  line: ["#dedbd1", "#363d4b"],
  ink: ["#1d2330", "#e9ebf0"],
  muted: ["#5c6473", "#a0a8b8"],
  grey: ["#7b8291", "#697285"],
  blue: ["#2068c9", "#5ea2ff"],
  pink: ["#c42d7c", "#f571b3"],
  gold: ["#f2b01e", "#f7c043"],
  "gold-edge": ["#96660a", "#f7c043"],
  teal: ["#086e5e", "#3ecbb2"],
  purple: ["#6a40c2", "#b79bff"],
  orange: ["#ee8a2b", "#c96a1c"],
  good: ["#166b38", "#55c585"],
  bad: ["#b52c23", "#ff8076"],
  warn: ["#875600", "#eab14a"],
  "series-0": ["#2068c9", "#5ea2ff"],
  "series-1": ["#c25a00", "#ffa04d"],
  "series-2": ["#1d7f45", "#55c585"],
  "series-3": ["#c42d7c", "#f571b3"],
  "series-4": ["#7248c9", "#b79bff"],
  "series-5": ["#0a7d8f", "#45c8dc"],
  "series-6": ["#8a6d00", "#e2c34d"],
  "series-7": ["#c5352b", "#ff8076"],
  "series-8": ["#5c6473", "#a0a8b8"],
  "series-9": ["#5b7a00", "#a9d04a"],
  "series-10": ["#8d5a3b", "#d2a181"],
  "series-11": ["#a537b5", "#e28cf0"],
  "series-12": ["#1d2330", "#e9ebf0"],
  "series-13": ["#3b3f9e", "#8f96ff"],
};

const declared = (scheme: 0 | 1) =>
  `:root{${Object.entries(PALETTE)
    .map(([name, colours]) => `--${name}:${colours[scheme]}`)
    .join(";")}}`;

/** Returns the CSS that declares the colours as variables, following the reader's light or dark setting. */
export const paletteStyle = (): string => `${declared(0)}@media (prefers-color-scheme:dark){${declared(1)}}`;

/**
 * Replaces each colour variable with its light colour, since most programs that print or convert SVG draw a
 * variable as black.
 */
export function withPlainColours(code: string): string {
  return code.replace(/var\(--([\w-]+)\)/g, (variable, name) => PALETTE[name]?.[0] ?? variable);
}
