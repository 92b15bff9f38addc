/** Lays a picture out as an SVG file of its own: a title, the sentence, the panels side by side, and their keys. */
import { html, type Markup, type Panel, type Picture } from "@orecart/core/puzzle";
import { withPlainColours } from "./palette.ts";
import { CELL, text } from "./panel.ts";
import common from "./picture.css?embed";

const PAD = 24;
const LINE = 20;
/**
 * The width allowed for one character, on the generous side. SVG cannot wrap text, so we break lines by this
 * estimate.
 */
const CHARACTER = 7.4;

type Layout = { across: number; scale: number };

function breakLines(words: string, width: number): string[] {
  const most = Math.floor(width / CHARACTER);
  return words.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{${most}}`, "gsu")) ?? [];
}

/** The default layout, which puts all panels in one row. It enlarges small grids and reduces large ones. */
function rowOf(panels: Panel[]): Layout {
  const { width, height } = panels[0];
  const scale = panels.length === 1 ? Math.min(2, 900 / Math.max(width, height)) : Math.min(1.3, 480 / width);
  return { across: panels.length, scale };
}

/** Returns the text of the SVG file. All panels must have the same size. `style` is the puzzle's own CSS. */
export function sheet(
  title: string,
  { sentence, panels, keys, style = "" }: Picture & { style?: string },
  { across, scale } = rowOf(panels),
): string {
  const pitch =
    Math.max(0, ...panels.map(({ width, title = "" }) => Math.max(width * scale, title.length * CHARACTER))) +
    PAD;
  const inner = Math.max(440, Math.round(pitch * Math.min(across, panels.length) - PAD));
  const parts: Markup[] = [];
  let y = PAD;
  const write = (className: string, lines: string[]) => {
    for (const line of lines) {
      parts.push(text(className, PAD, y + LINE / 2, line));
      y += LINE;
    }
    y += 6;
  };
  write("title", breakLines(title, inner * 0.8));
  write("caption", breakLines(sentence, inner));

  for (let first = 0; first < panels.length; first += across) {
    y += panels[0].title ? LINE + 10 : 4;
    panels.slice(first, first + across).forEach((panel, index) => {
      const x = Math.round(PAD + index * pitch);
      if (panel.title) parts.push(text("subtitle", x, y - 14, panel.title));
      parts.push(html`<g transform="translate(${x} ${y}) scale(${scale.toPrecision(4)})">${panel.body}</g>`);
    });
    y += Math.round(panels[0].height * scale + 12);
  }

  let x = 0;
  for (const { sample, label } of keys) {
    const length = Math.round(CELL + 20 + label.length * CHARACTER * 0.9);
    if (x > 0 && x + length > inner) [x, y] = [0, y + LINE + 4];
    parts.push(
      html`<g transform="translate(${PAD + x} ${y})">${sample}${text("caption", CELL + 4, CELL / 2, label)}</g>`,
    );
    x += length;
  }
  const [width, height] = [inner + 2 * PAD, y + (keys.length > 0 ? LINE : 0) + PAD - 6];
  // Colours are replaced only inside tags, since the text between tags may be a user's.
  const body = html`${parts}`.text.replace(/<[^>]*>/g, withPlainColours);
  return html`<svg xmlns="http://www.w3.org/2000/svg" class="picture" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
    <title>${title}</title><desc>${sentence}</desc><style>${withPlainColours(common + style)}</style>
    <rect class="paper" width="100%" height="100%" rx="10"/>${{ text: body }}</svg>\n`.text;
}
