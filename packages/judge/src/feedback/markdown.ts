/** Whatever a learner wrote stays text: no link, image, HTML or terminal escape gets through. */

import { visible } from "@orecart/messages";

export function inline(text: string): string {
  return visible(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|~#&$]|(?<=\w):(?=\/\/)|(?<=www)\.|@/g, "\\$&");
}

export function block(text: string, language = "text"): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${visible(text).trimEnd()}\n${fence}`;
}
