/**
 * Edits an input: its text box, undo and redo, and Copy and Save. An edit that is refused leaves the last good rows
 * in place.
 */
import type { Rows } from "@orecart/core/puzzle";
import { asSentence } from "../document/document.ts";
import { find, saveFile, setEnabled } from "./dom.ts";

type EditorHooks = {
  noun: string;
  read(text: string): Rows;
  /** Shows these rows, or refuses them by throwing. */
  load(rows: Rows): void;
};

/**
 * What the box held, and the rows on show. Text that was refused is a version too, with the rows of the one before,
 * so that no button can lose it.
 */
type Version = { text: string; rows: Rows; refusal?: string };

const textOf = (rows: Rows) => rows.join("\n");
const tidy = (rows: Rows): Version => ({ text: textOf(rows), rows });

/** It dispatches a `change` event whenever its rows have changed. */
export class Editor extends EventTarget {
  readonly #box: HTMLTextAreaElement;
  readonly #alert: HTMLElement;
  readonly #original: Rows;
  /** The original, then each version since. Those after `#at` were undone. */
  readonly #versions: Version[];
  #at = 0;

  readonly actions: Record<string, () => void> = {
    undo: () => this.#goTo(this.#at - 1),
    redo: () => this.#goTo(this.#at + 1),
    reset: () => this.change(() => this.#original),
  };

  constructor(
    private readonly root: HTMLElement,
    original: Rows,
    private readonly hooks: EditorHooks,
  ) {
    super();
    this.#original = original;
    this.#versions = [tidy(original)];
    this.#box = find(root, "textarea");
    this.#alert = find(root, "[role=alert]");
    this.#box.addEventListener("input", () => this.#type());
    this.#refresh();
  }

  get rows(): Rows {
    return this.#current.rows;
  }

  get isEdited(): boolean {
    return this.rows !== this.#original;
  }

  /** Whether the box holds text that was refused, so that `rows` are the last good ones. */
  get isRefused(): boolean {
    return this.#current.refusal !== undefined;
  }

  get #current(): Version {
    return this.#versions[this.#at];
  }

  /**
   * Replaces the input with text in any form that `orecart score` accepts. Text that is refused stays in the box,
   * so that the reader can correct it.
   */
  replace(text: string): void {
    const version = this.#read(text);
    this.#add(version.refusal ? version : tidy(version.rows));
  }

  change(edit: (rows: Rows) => Rows): void {
    try {
      this.#add(tidy(this.#load(edit(this.rows))));
    } catch (error) {
      this.sayAtBoard((error as Error).message);
    }
  }

  /** Says why a press on the board changed nothing. */
  sayAtBoard(reason: string): void {
    this.#say(reason, find(this.root, ".board"));
  }

  /** Takes down a message from `sayAtBoard`, and shows the text box's own refusal again if it has one. */
  clearAtBoard(): void {
    if (this.#alert.previousElementSibling !== this.#box) this.#say(this.#current.refusal ?? "", this.#box);
  }

  #type(): void {
    // While the text is refused, each key replaces the current version, so one Undo returns to the last good input.
    this.#add(this.#read(this.#box.value), this.isRefused);
  }

  #read(text: string): Version {
    try {
      return { text, rows: this.#load(this.hooks.read(text)) };
    } catch (error) {
      const refusal = `${asSentence((error as Error).message)} The picture still shows the last good ${this.hooks.noun}.`;
      return { text, rows: this.rows, refusal };
    }
  }

  /** Shows edited rows and returns them. Rows that equal the current or the original ones give that same array. */
  #load(edited: Rows): Rows {
    const rows = [this.rows, this.#original].find((known) => textOf(known) === textOf(edited)) ?? edited;
    if (rows !== this.rows) this.hooks.load(rows);
    return rows;
  }

  #add(version: Version, replacesCurrent = false): void {
    const before = this.#current;
    if (version.text !== before.text) {
      if (!replacesCurrent) this.#at++;
      this.#versions.splice(this.#at, Infinity, version);
    }
    this.#refresh();
    if (version.rows !== before.rows) this.dispatchEvent(new Event("change"));
  }

  #goTo(at: number): void {
    if (!(at in this.#versions)) return;
    const before = this.rows;
    this.#at = at;
    if (this.rows !== before) this.hooks.load(this.rows);
    this.#refresh();
    if (this.rows !== before) this.dispatchEvent(new Event("change"));
  }

  #refresh(): void {
    const { text, rows, refusal } = this.#current;
    // Setting the value, even to what it is, would clear the browser's own undo in the box.
    if (this.#box.value !== text) this.#box.value = text;
    this.#box.ariaInvalid = refusal ? "true" : null;
    this.#box.rows = Math.max(4, Math.min(12, rows.length));
    this.#say(refusal ?? "", this.#box);
    const button = (action: string) => find(this.root, `[data-action=${action}]`);
    setEnabled(button("undo"), this.#at > 0);
    setEnabled(button("redo"), this.#at + 1 in this.#versions);
    setEnabled(button("reset"), this.isEdited || refusal !== undefined);
  }

  /** The reason goes under whatever was edited, where it covers nothing and moves nothing that is in use. */
  #say(reason: string, under: HTMLElement): void {
    if (under.nextElementSibling !== this.#alert) under.after(this.#alert);
    this.#alert.textContent = reason;
    if (reason) this.#alert.scrollIntoView({ block: "nearest" });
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
  const sayTaken = (verb: string) =>
    say(editor.isRefused ? `${verb} the last good ${noun}, not the text in the box.` : `${verb}.`);
  const invite = () => say(`Type or paste any ${noun}.`);
  editor.addEventListener("change", invite);
  invite();
  return {
    async copy() {
      try {
        await navigator.clipboard.writeText(text());
        sayTaken("Copied");
      } catch {
        // A page served over plain HTTP has no clipboard.
        find<HTMLTextAreaElement>(root, "textarea").select();
        say("Press Ctrl+C to copy.");
      }
    },
    save() {
      saveFile(`${editor.isEdited ? "edited " : ""}${noun}.txt`.replaceAll(" ", "-"), text());
      sayTaken("Saved");
    },
  };
}
