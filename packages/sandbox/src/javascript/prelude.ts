const DIRECTIVE = /^(?:\s|\/\/.*\n|\/\*[^*]*(?:\*+[^*/][^*]*)*\*+\/)*(["'])use strict\1;?/;

/** Puts statements before a file's own. No line moves, and "use strict" stays first, where alone it has an effect. */
export function withPrelude(text: string, prelude: string): string {
  const start = DIRECTIVE.exec(text)?.[0].length ?? 0;
  return `${text.slice(0, start)}${start > 0 ? ";" : ""}${prelude}${text.slice(start)}`;
}
