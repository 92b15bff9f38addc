/** An input's versions, and its text. One that is refused leaves the last good one in place. */
import type { Rows } from "@orecart/core/puzzle";
import { find, offer } from "./dom.ts";

type Checks = {
  noun: string;
  read(text: string): Rows;
  /** Shows these rows, or refuses them by throwing. */
  load(rows: Rows): void;
};

const textOf = (rows: Rows) => rows.join("\n");

/** Sends `change` when its rows have changed. */
export class Editor extends EventTarget {
  readonly #text: HTMLTextAreaElement;
  readonly #alert: HTMLElement;
  /** The original rows, then each version since. Those after `#at` were undone. */
  readonly #versions: Rows[];
  #at = 0;

  readonly actions: Record<string, () => void> = {
    // Text that was refused is the first thing to undo.
    undo: () => this.#goTo(this.#isTextRefused ? this.#at : this.#at - 1),
    redo: () => this.#goTo(this.#at + 1),
    reset: () => this.change(() => this.#versions[0]),
  };

  constructor(
    private readonly root: HTMLElement,
    original: Rows,
    private readonly checks: Checks,
  ) {
    super();
    this.#versions = [original];
    this.#text = find(root, "textarea");
    this.#alert = find(root, "[role=alert]");
    this.#text.addEventListener("input", () => this.#read(false));
    this.#refresh(true);
  }

  get rows(): Rows {
    return this.#versions[this.#at];
  }

  get isEdited(): boolean {
    return textOf(this.rows) !== textOf(this.#versions[0]);
  }

  get #isTextRefused(): boolean {
    return this.#text.hasAttribute("aria-invalid");
  }

  /** Takes an input in any form that `orecart score` would. Text that is refused stays in the box, to be mended. */
  replace(text: string): void {
    this.#text.value = text;
    this.#read(true);
  }

  change(edit: (rows: Rows) => Rows): void {
    this.#refresh(true, this.#attempt(edit));
  }

  #read(tidiesText: boolean): void {
    const refusal = this.#attempt(() => this.checks.read(this.#text.value));
    if (refusal === undefined) this.#refresh(tidiesText);
    else this.#refresh(false, `That text was refused, so the last ${this.checks.noun} stays: ${refusal}`);
  }

  /** Returns why the edit was refused, if it was. */
  #attempt(edit: (rows: Rows) => Rows): string | undefined {
    try {
      const edited = edit(this.rows);
      if (textOf(edited) === textOf(this.rows)) return undefined;
      const [original] = this.#versions;
      const rows = textOf(edited) === textOf(original) ? original : edited;
      this.checks.load(rows);
      this.#versions.splice(++this.#at, Infinity, rows);
    } catch (error) {
      return (error as Error).message;
    }
    this.dispatchEvent(new Event("change"));
    return undefined;
  }

  #goTo(version: number): void {
    if (version !== this.#at && version in this.#versions) {
      this.#at = version;
      this.checks.load(this.rows);
      this.dispatchEvent(new Event("change"));
    }
    this.#refresh(true);
  }

  #refresh(rewritesText: boolean, refusal = ""): void {
    if (rewritesText) this.#text.value = textOf(this.rows);
    if (refusal && !rewritesText) this.#text.setAttribute("aria-invalid", "true");
    else this.#text.removeAttribute("aria-invalid");
    this.#text.rows = Math.max(4, Math.min(12, this.rows.length));
    this.#alert.textContent = refusal;
    const button = (action: string) => find(this.root, `[data-action=${action}]`);
    offer(button("undo"), this.#at > 0 || this.#isTextRefused);
    offer(button("redo"), this.#at + 1 in this.#versions);
    offer(button("reset"), this.isEdited || this.#isTextRefused);
  }
}
