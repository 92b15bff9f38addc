import { type FloorRun, isDetailed } from "../cart/footprint.ts";
import { html, type Markup } from "../markup.ts";
import { cartPicture, THUMBNAIL } from "../svg/cart.ts";
import { inlineSvg, type Key, keyList } from "../svg/panel.ts";
import type { ReplayFloor } from "./data.ts";

/** Gathers the floors that a report can replay, and the keys to the pictures it drew. */
export class Floors {
  readonly all: ReplayFloor[] = [];
  readonly #keys = new Map<string, Key>();

  /** The floor's number, unless it is too large to replay. */
  add(floor: ReplayFloor): number | undefined {
    return isDetailed(floor.rows) ? this.all.push(floor) - 1 : undefined;
  }

  thumbnail(view: FloorRun): { picture: Markup; sentence: string } {
    const { panels, sentence, keys } = cartPicture(view, THUMBNAIL);
    for (const { sample, label } of keys) {
      // Each heat map has a scale of its own, which a shared key cannot give.
      const shared = label.includes(", up to") ? "more visits" : label;
      this.#keys.set(shared, { sample, label: shared });
    }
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
