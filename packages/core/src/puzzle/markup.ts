/** HTML and SVG are only ever built with the `html` tag, which escapes whatever it did not build itself. */
import { visible } from "../text/printable.ts";

/** Text that is markup already. */
export type Markup = { readonly text: string };

export type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return "text" in content ? content.text : content.map(render).join("");
  return visible(String(content)).replace(/[&<>"']/g, (found) => `&#${found.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return { text: parts.map((part, index) => part.replace(/\n +/g, "\n") + render(values[index])).join("") };
}
