/**
 * Cuts lines into blocks of rows, at blank lines and at titles. As in a file of one input, a line that could be a row of
 * the block above or below it is never taken for a title, so a slip is reported and does not cut a grid in two.
 */
import { isFence, MOST_TEXT_LINES, opensList, skippedNotes, trimText } from "@orecart/core/internal";
import type { BlockLayout } from "./layout.ts";

/** `text` is the line without the blanks around it. */
type Line = { whole: string; text: string; number: number };

/** `text` is undefined if the block is too large. `notes` tell of the text around it. */
export type TextBlock = { text: string | undefined; line: number; notes: string[] };

/** A line such as `-----`, which people draw between inputs and under titles. */
const isRule = (text: string) => /^([-=_~])\1{2,}$/.test(text);

export class BlockCutter {
  #rows: Line[] = [];
  #size = 0;
  /** The last line that was surely a row, with which a doubtful one is compared. */
  #model = "";
  /** The text above the block, and since its last row. */
  #above: Line[] = [];
  #after: Line[] = [];
  #number = 0;

  constructor(
    private readonly layout: BlockLayout,
    private readonly maxSize: number,
    private readonly onBlock: (block: TextBlock) => void,
  ) {}

  /** Takes the next line, which is undefined if it is too long to hold. */
  push(whole: string | undefined): void {
    const { form, hasEmptyRows } = this.layout;
    const line = { whole: whole ?? "", text: trimText(whole ?? ""), number: ++this.#number };
    const { text } = line;
    if (whole !== undefined && (text === "" || (hasEmptyRows && /^(?:[,;]+|"")$/.test(text)))) return;
    const last = this.#rows.at(-1);
    const touches = this.#after.length === 0 && this.#touch(last, line);
    const isSure = whole === undefined || !form || form.kindOf(text) === "row" || opensList(line);
    if (isSure) this.#model = text;
    else if (this.#continuesStrangeGrid(line)) this.#model = text;
    else if (!last || !this.#couldBeRow(text, touches)) {
      // Only the two ends of a long text are needed, for the notes.
      if (this.#after.push(line) > 2 * (MOST_TEXT_LINES + 1)) this.#after.splice(MOST_TEXT_LINES + 1, 1);
      return;
    }
    if (!touches) this.#begin(line);
    this.#size += whole?.length ?? Infinity;
    if (this.#size > this.maxSize) this.#rows.length = Math.min(1, this.#rows.length);
    this.#rows.push(line);
  }

  /** Ends the last block. If there was none, the text that was met is given as one, for the puzzle to refuse. */
  finish(): void {
    if (this.#rows.length === 0) this.#rows = this.#after.splice(0);
    this.#end(this.#after);
  }

  #touch(upper: Line | undefined, lower: Line | undefined): boolean {
    return upper !== undefined && lower !== undefined && lower.number - upper.number <= this.layout.spacing;
  }

  #couldBeRow(text: string, touches: boolean): boolean {
    if (isFence(text) || (isRule(text) && (!touches || text.length !== this.#model.length))) return false;
    // Among inputs of one row, a mistyped one stands apart as each of them does.
    const isAlike = this.#rows.length === 1 && text.length === this.#model.length;
    return this.layout.form?.couldBeRow(text, this.#model, touches || isAlike) ?? true;
  }

  /** Two unbroken lines of one length are a grid in the wrong characters, which must get a row of its own. */
  #continuesStrangeGrid(line: Line): boolean {
    const before = this.#after.at(-1);
    const isUnbroken = (text: string) => !/\s|:$/.test(text) && !isRule(text) && !isFence(text);
    return (
      before?.text.length === line.text.length &&
      this.#touch(before, line) &&
      [before.text, line.text].every(isUnbroken)
    );
  }

  /** Starts a block at `first`, or at a line of the text above it that could be one of its rows. */
  #begin(first: Line): void {
    const between = this.#after;
    let start = between.length;
    for (let at = start - 1; at >= 0; at--) {
      const touches = at === start - 1 && this.#touch(between[at], between[start] ?? first);
      if (this.#couldBeRow(between[at].text, touches)) start = at;
      else if (touches || at < start - 1) break;
    }
    const rows = between.splice(start);
    // The last paragraph between two blocks is the title of the second, unless it touches only the first.
    const paragraph = between.findLastIndex((line, at) => !this.#touch(between[at - 1], line));
    const isRemark =
      this.#touch(this.#rows.at(-1), between[paragraph]) && !this.#touch(between.at(-1), rows[0] ?? first);
    const above = between.splice(this.#rows.length === 0 ? 0 : isRemark ? between.length : paragraph);
    this.#end(between);
    [this.#rows, this.#above, this.#after, this.#size] = [rows, above, [], 0];
  }

  #end(below: Line[]): void {
    const rows = this.#rows;
    if (rows.length === 0) return;
    // The blank lines between rows are put back, so that an error has the right line.
    const spaced = ({ whole, number }: Line, at: number) =>
      "\n".repeat(number - (rows[at - 1]?.number ?? number)) + whole;
    const text = this.#size > this.maxSize ? undefined : rows.map(spaced).join("");
    this.onBlock({ text, line: rows[0].number, notes: skippedNotes(this.#above, below) });
  }
}
