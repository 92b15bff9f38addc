/** Puts a puzzle's inputs on a page: their thumbnails, and the script and data that replay them. */
import {
  type Answer,
  type Drawing,
  html,
  type Key,
  type Markup,
  OrecartError,
  type Rows,
  type View,
} from "@orecart/core/puzzle";
import code from "../browser/main.ts?embed";
import { inlineSvg, keyList } from "../svg/panel.ts";
import type { PageData, ReplayContext, ReplayInput, Table } from "./data.ts";
import type { Page } from "./page.ts";

/** Everything that a page needs from a puzzle. `solve` and `view` use the options that the run was given. */
export type Illustrator = Pick<Drawing, "replay" | "style"> &
  ReplayContext & {
    name: string;
    solve(rows: Rows): Answer;
    view(rows: Rows, answer: Answer): View | undefined;
  };

/** The markup of one page's pictures may take at most this many characters. */
const MOST_PICTURE_CHARACTERS = 1_500_000;

/** Draws a report's thumbnails, and collects their keys and the inputs that the report can replay. */
export class Gallery {
  readonly inputs: ReplayInput[] = [];
  /** An input that several parts of the page show is held once. */
  readonly #indexes = new Map<string, number>();
  readonly #keys = new Map<string, Key>();
  #room = MOST_PICTURE_CHARACTERS;

  constructor(readonly puzzle: Illustrator) {}

  /**
   * Adds an input and returns its index, or returns undefined if it cannot be replayed. An input that comes
   * without an answer is solved here.
   */
  add(input: Omit<ReplayInput, "answer"> & { answer?: Answer }): number | undefined {
    const { replay, solve } = this.puzzle;
    if (!replay || replay.refusal?.(input.rows)) return undefined;
    const key = JSON.stringify([input.name, input.rows]);
    const known = this.#indexes.get(key);
    if (known !== undefined) {
      this.inputs[known].note ??= input.note;
      return known;
    }
    this.#indexes.set(key, this.inputs.length);
    this.inputs.push({ ...input, answer: input.answer ?? solve(input.rows) });
    return this.inputs.length - 1;
  }

  /** Draws an input small. If it is too large to draw, or the page has no room left, the result has no picture. */
  thumbnail(rows: Rows, answer?: Answer): { picture?: Markup; sentence?: string } {
    let view: View | undefined;
    try {
      view = this.puzzle.view(rows, answer ?? this.puzzle.solve(rows));
      if (!view) return {};
      const { panels, sentence, keys } = view.picture("thumbnail");
      // Every panel is shown, since each may illustrate a different answer and a solution may have failed any
      // of them.
      const figures = panels.map(
        (panel) =>
          html`<figure style="--most:${2 * panel.width}px">${inlineSvg(panel, panel.title ?? sentence)}${panel.title && html`<figcaption class="note">${panel.title}</figcaption>`}</figure>`,
      );
      const picture = html`<div class="thumbnail">${figures}</div>`;
      if (picture.text.length > this.#room) return { sentence };
      this.#room -= picture.text.length;
      for (const key of keys) this.#keys.set(key.label, key);
      return { picture, sentence };
    } catch (error) {
      if (error instanceof OrecartError) return { sentence: view?.sentence };
      throw error;
    }
  }

  /** Returns the key to the symbols in the thumbnails drawn so far. */
  keys(): Markup {
    return keyList([...this.#keys.values()]);
  }
}

/**
 * Returns the CSS and the script for a page with replays. The puzzle's replay script comes first, and then the
 * shared script that runs the player and the table.
 */
export function styleAndScript(
  { noun, options, replay, style = "" }: Illustrator,
  inputs: ReplayInput[],
  tables: Table[] = [],
): Pick<Page, "style" | "script"> {
  const data: PageData = { noun, options, inputs, tables };
  return {
    style: style + (replay?.style ?? ""),
    script: { code: `${replay?.script ?? ""}\n;${code}`, data },
  };
}
