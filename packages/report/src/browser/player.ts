/** Moves through a timeline: play, pause, step, scrub and speed. */
import type { Timeline } from "@orecart/core/puzzle";
import { keyList } from "../svg/panel.ts";
import { drawFrame, drawGround } from "./board.ts";
import { fill, find } from "./dom.ts";
import { SPEEDS } from "./replay-layout.ts";

/** The speed first chosen is the slowest that plays the run within this many seconds. */
const SECONDS = 30;

export class Player {
  readonly #root: HTMLElement;
  readonly #scrubber: HTMLInputElement;
  readonly #speed: HTMLSelectElement;
  #timeline: Timeline;
  #frame: number | undefined;
  #isSpeedChosen = false;

  readonly actions: Record<string, () => void> = {
    first: () => this.goTo(0),
    back: () => this.goTo(this.#timeline.step - 1),
    play: () => (this.#frame === undefined ? this.#play() : this.pause()),
    forward: () => this.goTo(this.#timeline.step + 1),
    last: () => this.goTo(this.#timeline.last),
    loop: () => {
      const { loopStart } = this.#timeline;
      if (loopStart !== undefined) this.goTo(loopStart);
    },
  };

  constructor(root: HTMLElement, timeline: Timeline) {
    this.#root = root;
    this.#timeline = timeline;
    this.#scrubber = find(root, "[type=range]");
    this.#speed = find(root, "select");
    this.#scrubber.addEventListener("input", () => this.goTo(this.#scrubber.valueAsNumber));
    this.#speed.addEventListener("change", () => {
      this.#isSpeedChosen = true;
    });
    this.load(timeline);
  }

  /** Shows the whole run, from which Play starts over. */
  load(timeline: Timeline): void {
    this.#timeline = timeline;
    const { last, loopStart = Infinity, answer, keys } = timeline;
    const root = this.#root;
    drawGround(find(root, ".board"), timeline);
    fill(find(root, "[data-part=answer]"), answer);
    fill(find(root, "[data-part=keys]"), keyList(keys));
    find(root, "[data-action=loop]").hidden = loopStart > last;
    const loopShare = loopStart / last;
    find(root, ".loop-span").style.setProperty("--from", `${100 * Math.min(loopShare, 2)}%`);
    this.#scrubber.max = String(last);
    if (!this.#isSpeedChosen)
      this.#speed.value = String(SPEEDS.find((speed) => speed > 1 && speed * SECONDS >= last));
    this.goTo(last);
  }

  goTo(step: number): void {
    this.pause();
    this.#show(step);
  }

  pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    find(this.#root, ".play").textContent = "Play";
  }

  #play(): void {
    const timeline = this.#timeline;
    const { last } = timeline;
    if (timeline.step === last) this.#show(0);
    find(this.#root, ".play").textContent = "Pause";
    let position = timeline.step;
    let before: number | undefined;
    const tick = (time: number) => {
      // A hidden tab gets no frames, and should not leap ahead on its return.
      position += (Math.min(time - (before ?? time), 250) / 1000) * Number(this.#speed.value);
      before = time;
      if (Math.floor(position) !== timeline.step) this.#show(Math.floor(position));
      if (timeline.step === last) this.pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #show(step: number): void {
    this.#timeline.seek(step);
    this.#scrubber.valueAsNumber = this.#timeline.step;
    drawFrame(find(this.#root, ".board"), this.#timeline);
    fill(find(this.#root, "[data-part=now]"), this.#timeline.now());
  }
}
