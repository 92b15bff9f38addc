/** Matches the quotations and numbers in a message, which may differ from one input to the next. */
const PARTICULARS = /'.*'|".*"|\b\d+(?:[.,]\d+)*\b|…/gs;

/** Returns the same text for all messages that differ only in their particulars. */
export function kindOfMessage(message: string): string {
  return message.replace(PARTICULARS, "…");
}

/** Keeps the particulars that two messages of one kind share, and puts an ellipsis for the others. */
export function commonMessage(first: string, second: string): string {
  const others = [...(second.match(PARTICULARS) ?? [])];
  return first.replace(PARTICULARS, (particular) => (particular === others.shift() ? particular : "…"));
}
