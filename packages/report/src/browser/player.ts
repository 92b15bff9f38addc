/** Moves through a timeline: play, pause, step, scrub and speed. */
import { html, type Timeline } from "@orecart/core/puzzle";
import { counted, grouped } from "@orecart/messages";
import { keyList } from "../svg/panel.ts";
import type { Board } from "./board.ts";
import { fill, find } from "./dom.ts";

/** The speeds that the reader can choose from, in steps a second. */
const SPEEDS = [1, 4, 15, 60, 250, 1000, 5000, 50_000];
/** The default speed is the slowest above 1 that plays the whole run within this many seconds. */
const SECONDS = 30;
/** A puzzle may take at most this many seconds to animate one step. */
const LONGEST_STEP = 0.4;

/** It dispatches a `step` event whenever it shows a step. */
export class Player extends EventTarget {
  readonly #root: HTMLElement;
  readonly #board: Board;
  readonly #scrubber: HTMLInputElement;
  readonly #speed: HTMLSelectElement;
  #timeline: Timeline;
  #step = 0;
  #frame: number | undefined;
  #chosenSpeed: number | undefined;
  /**
   * Whether the player is still on the step that it opened on, which shows the answer. If so, Play starts from
   * step 0.
   */
  #isFresh = true;

  readonly actions: Record<string, () => void> = {
    first: () => this.goTo(0),
    back: () => this.goTo(this.#step - 1),
    play: () => (this.#frame === undefined ? this.#play() : this.pause()),
    forward: () => this.goTo(this.#step + 1, LONGEST_STEP),
    last: () => this.goTo(this.#timeline.last),
    loop: () => this.goTo(this.#timeline.loopStart),
    answer: () => this.goTo(this.#timeline.answerStep),
  };

  constructor(root: HTMLElement, board: Board, timeline: Timeline) {
    super();
    this.#root = root;
    this.#timeline = timeline;
    this.#board = board;
    this.#scrubber = find(root, "[type=range]");
    this.#speed = find(root, "select");
    this.#scrubber.addEventListener("input", () => this.goTo(this.#scrubber.valueAsNumber));
    this.#speed.addEventListener("change", () => {
      this.#chosenSpeed = Number(this.#speed.value);
    });
    this.load(timeline);
  }

  /** If `follows` is false, a zoomed board keeps its scroll position, as it must while the reader paints. */
  load(timeline: Timeline, follows = true): void {
    this.#timeline = timeline;
    const { last, unit = "step", loopStart = Infinity, answerStep = Infinity, keys = [] } = timeline;
    const root = this.#root;
    this.#board.drawGround(timeline);
    fill(
      find(root, "[data-part=answer]"),
      html`<p class="headline">${timeline.headline}</p>${timeline.sentences.map((each) => html`<p>${each}</p>`)}`,
    );
    find(root, ".score-bar").textContent = timeline.headline;
    fill(find(root, "[data-part=keys]"), keyList(keys));
    find(root, "[data-part=now]").hidden = !timeline.now;
    for (const each of root.querySelectorAll<HTMLElement>(".if-loop")) each.hidden = loopStart > last;
    find(root, "[data-action=answer]").hidden = answerStep > last;
    find(root, ".loop-span").style.setProperty("--from", `${(100 * loopStart) / last}%`);
    // The counter keeps its width, or the scrubber would move under the finger.
    find(root, ".counter").style.cssText = `--unit:${unit.length};--digits:${grouped(last).length}`;
    this.#scrubber.max = String(last);
    const speed = this.#chosenSpeed ?? SPEEDS.find((each) => each > 1 && each * SECONDS >= last);
    fill(
      this.#speed,
      html`${SPEEDS.map((each) => html`<option value="${each}" ${each === speed && "selected"}>${counted(each, unit)}/s</option>`)}`,
    );
    this.pause();
    this.#show(answerStep, 0, follows);
    this.#isFresh = true;
  }

  /** Whether the board shows the input's own squares, and not where the run has moved them to. */
  get showsInput(): boolean {
    return !this.#timeline.movesSquares || this.#step === 0;
  }

  goTo(step: number | undefined, seconds = 0): void {
    if (step === undefined) return;
    this.pause();
    this.#show(step, seconds);
  }

  pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    find(this.#root, ".play").textContent = "Play";
  }

  #play(): void {
    const { last } = this.#timeline;
    if (this.#isFresh || this.#step === last) this.#show(0, 0);
    find(this.#root, ".play").textContent = "Pause";
    let position = this.#step;
    let before: number | undefined;
    const tick = (time: number) => {
      const speed = Number(this.#speed.value);
      // A hidden tab gets no frames, and should not leap ahead on its return.
      position += (Math.min(time - (before ?? time), 250) / 1000) * speed;
      before = time;
      if (Math.floor(position) !== this.#step)
        this.#show(Math.floor(position), Math.min(LONGEST_STEP, 0.8 / speed));
      if (this.#step === last) this.pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #show(wanted: number, seconds: number, follows = true): void {
    const timeline = this.#timeline;
    const { last, unit = "step" } = timeline;
    const step = Math.max(0, Math.min(last, wanted));
    this.#board.element.style.setProperty("--step-time", `${step === this.#step + 1 ? seconds : 0}s`);
    this.#step = step;
    this.#isFresh = false;
    timeline.seek(step);
    this.#scrubber.valueAsNumber = step;
    fill(
      find(this.#root, ".counter"),
      html`${unit} <b data-part="step">${grouped(step)}</b> <span>of ${grouped(last)}</span>`,
    );
    this.#board.drawFrame(timeline, follows);
    if (timeline.now) fill(find(this.#root, "[data-part=now]"), timeline.now());
    this.dispatchEvent(new Event("step"));
  }
}
