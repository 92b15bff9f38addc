/** Returns the parser's message, or a plainer explanation if a common slip caused the error. */
export function describeSyntaxError(complaint: string, line: string, text: string): string {
  if (text.startsWith("{\\rtf")) return "the file is rich text; save it as plain text";
  const [curly] = /[“”„‘’]/.exec(line) ?? [];
  if (curly && /[“”„‘’]|\\u201[89cde]/i.test(complaint)) {
    return `SyntaxError: found the curly quote ${curly}, which word processors put in; write " or ' instead`;
  }
  if (complaint === "Unterminated string literal") {
    return "SyntaxError: a string is not closed; a backslash in one is written \\\\";
  }
  return `SyntaxError: ${complaint}`;
}
