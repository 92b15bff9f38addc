import {
  type Answer,
  type Drawing,
  html,
  type Key,
  type Markup,
  type Rows,
  type View,
} from "@orecart/core/puzzle";
import { inlineSvg, keyList } from "../svg/panel.ts";
import type { ReplayFloor } from "./data.ts";

/** All that a page knows of a puzzle. */
export type Illustrator = Pick<Drawing, "replay" | "style"> & {
  name: string;
  noun: string;
  /** Without `answer`, the rows are solved. */
  view(rows: Rows, answer?: Answer): View | undefined;
};

/** Gathers the inputs that a report can replay, and the keys to the pictures it drew. */
export class Gallery {
  readonly all: ReplayFloor[] = [];
  readonly #keys = new Map<string, Key>();

  constructor(readonly puzzle: Illustrator) {}

  /** The input's number, unless it has no replay. */
  add(floor: ReplayFloor): number | undefined {
    const { replay } = this.puzzle;
    return replay && !replay.refusal?.(floor.rows) ? this.all.push(floor) - 1 : undefined;
  }

  thumbnail(rows: Rows, answer?: Answer): { picture?: Markup; sentence?: string } {
    const drawn = this.puzzle.view(rows, answer)?.picture("thumbnail");
    if (!drawn) return {};
    const { panels, sentence, keys } = drawn;
    for (const key of keys) this.#keys.set(key.label, key);
    return {
      picture: html`<div class="thumbnail" style="--most:${2 * panels[0].width}px">${inlineSvg(panels[0], sentence)}</div>`,
      sentence,
    };
  }

  /** For the thumbnails drawn so far. */
  keys(): Markup {
    return keyList([...this.#keys.values()]);
  }
}
