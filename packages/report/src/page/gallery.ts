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
import { inlineSvg, keyList } from "../svg/panel.ts";
import type { Input, Setting } from "./data.ts";

/** All that a page knows of a puzzle. It solves and draws under the run's options. */
export type Illustrator = Pick<Drawing, "replay" | "style"> &
  Setting & {
    name: string;
    solve(rows: Rows): Answer;
    view(rows: Rows, answer: Answer): View | undefined;
  };

/** The characters that one page's pictures may take. */
const ROOM = 1_500_000;

/** Gathers the inputs that a report can replay, and the keys to the pictures it drew. */
export class Gallery {
  readonly inputs: Input[] = [];
  readonly #keys = new Map<string, Key>();
  #room = ROOM;

  constructor(readonly puzzle: Illustrator) {}

  /** The input's number, unless it has no replay. Without an answer, it is solved. */
  add(input: Omit<Input, "answer"> & { answer?: Answer }): number | undefined {
    const { replay, solve } = this.puzzle;
    if (!replay || replay.refusal?.(input.rows)) return undefined;
    return this.inputs.push({ ...input, answer: input.answer ?? solve(input.rows) }) - 1;
  }

  /** An input too large to draw costs the report only its picture. */
  thumbnail(rows: Rows, answer?: Answer): { picture?: Markup; sentence?: string } {
    let view: View | undefined;
    try {
      view = this.puzzle.view(rows, answer ?? this.puzzle.solve(rows));
      if (!view) return {};
      const { panels, sentence, keys } = view.picture("thumbnail");
      // Each panel may stand for one of the answers, and a solution may have failed any.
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

  /** For the thumbnails drawn so far. */
  keys(): Markup {
    return keyList([...this.#keys.values()]);
  }
}
