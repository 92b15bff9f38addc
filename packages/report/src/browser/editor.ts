/**
 * Edits an input: its text box, undo and redo, and Copy and Save. An edit that is refused leaves the last good
 * version in place.
 */
import type { Rows } from "@orecart/core/puzzle";
import { find, setEnabled } from "./dom.ts";

type EditorHooks = {
  noun: string;
  read(text: string): Rows;
  /** Shows these rows, or refuses them by throwing. */
  load(rows: Rows): void;
};

const textOf = (rows: Rows) => rows.join("\n");

/** It dispatches a `change` event whenever its rows have changed. */
export class Editor extends EventTarget {
  readonly #text: HTMLTextAreaElement;
  readonly #alert: HTMLElement;
  /** The original rows, then each version since. Those after `#at` were undone. */
  readonly #versions: Rows[];
  #at = 0;

  readonly actions: Record<string, () => void> = {
    // If the box holds text that was refused, Undo first restores the current version's text.
    undo: () => this.#goTo(this.#isTextRefused ? this.#at : this.#at - 1),
    redo: () => this.#goTo(this.#at + 1),
    reset: () => this.change(() => this.#versions[0]),
  };

  constructor(
    private readonly root: HTMLElement,
    original: Rows,
    private readonly hooks: EditorHooks,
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

  /**
   * Replaces the input with text in any form that `orecart score` accepts. Text that is refused stays in the box,
   * so that the reader can correct it.
   */
  replace(text: string): void {
    this.#text.value = text;
    this.#read(true);
  }

  change(edit: (rows: Rows) => Rows): void {
    this.#refresh(true, this.#attempt(edit));
  }

  #read(tidiesText: boolean): void {
    const refusal = this.#attempt(() => this.hooks.read(this.#text.value));
    if (refusal === undefined) this.#refresh(tidiesText);
    else this.#refresh(false, `That text was refused, so the last ${this.hooks.noun} stays: ${refusal}`);
  }

  /** Tries an edit, and returns the reason if it was refused. */
  #attempt(edit: (rows: Rows) => Rows): string | undefined {
    try {
      const edited = edit(this.rows);
      if (textOf(edited) === textOf(this.rows)) return undefined;
      const [original] = this.#versions;
      const rows = textOf(edited) === textOf(original) ? original : edited;
      this.hooks.load(rows);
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
      this.hooks.load(this.rows);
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
    setEnabled(button("undo"), this.#at > 0 || this.#isTextRefused);
    setEnabled(button("redo"), this.#at + 1 in this.#versions);
    setEnabled(button("reset"), this.isEdited || this.#isTextRefused);
  }
}

/** Returns the actions of the Copy and Save buttons, which export the editor's current rows. */
export function copyAndSaveActions(
  root: HTMLElement,
  editor: Editor,
  noun: string,
): Record<string, () => void> {
  const text = () => `${editor.rows.join("\n")}\n`;
  const say = (words: string) => {
    find(root, "[data-part=kept]").textContent = words;
  };
  const invite = () => say(`Type or paste any ${noun}.`);
  editor.addEventListener("change", invite);
  invite();
  return {
    async copy() {
      try {
        await navigator.clipboard.writeText(text());
        say("Copied.");
      } catch {
        // A page served over plain HTTP has no clipboard.
        find<HTMLTextAreaElement>(root, "textarea").select();
        say("Press Ctrl+C to copy.");
      }
    },
    save() {
      const link = document.createElement("a");
      link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text())}`;
      link.download = `${editor.isEdited ? "edited " : ""}${noun}.txt`.replaceAll(" ", "-");
      link.click();
    },
  };
}
