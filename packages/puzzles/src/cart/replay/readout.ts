/** The text beside the cart's replay: the answer, and the state at the current step. */

import { HEADINGS } from "@orecart/core/internal";
import { html, type Markup, type Timeline } from "@orecart/core/puzzle";
import { counted, grouped } from "@orecart/messages";
import { facts } from "@orecart/report/drawing";
import { runLength } from "../drawing/footprint.ts";
import { cartSentence } from "../drawing/view.ts";
import type { Recording } from "./recording.ts";

/** Up to this many switches are listed one by one. With more, only the letters on the floor show each one's turn. */
const MOST_LISTED = 12;

export function answer({ footprint: { run }, last }: Recording): Pick<Timeline, "headline" | "sentences"> {
  const cut = last < runLength(run) ? [`The replay holds the first ${counted(last, "step")}.`] : [];
  return {
    headline: run.outcome === "undecided" ? "Undecided" : `Score ${grouped(run.score)}`,
    sentences: [cartSentence(run), ...cut],
  };
}

function remark({ footprint: { run, step, hasLeft } }: Recording): string {
  if (hasLeft) return ", then leaves";
  if (run.outcome !== "loop") return "";
  if (step === run.loopStart) return "; the loop starts here";
  return step === runLength(run) ? `, and repeats the state of step ${grouped(run.loopStart)}` : "";
}

export function now(recording: Recording): Markup {
  const { footprint, switches, ore } = recording;
  const { pose, width, visits } = footprint;
  const row = (at: number) => Math.floor(at / width);
  const turns = switches.map((at) => (visits[at] % 2 === 0 ? "left" : "right"));
  const right = turns.filter((turn) => turn === "right").length;
  const listed =
    switches.length > MOST_LISTED
      ? `${grouped(switches.length - right)} left, ${grouped(right)} right`
      : switches.map(
          (at, index) =>
            html`<span class="badge ${turns[index]}-next" title="The switch at row ${row(at)}, column ${at % width}">${row(at)},${at % width} ${turns[index]}</span>`,
        );
  return html`${facts([
    ["Ore", html`<b data-part="ore">${grouped(ore.taken)}</b> of ${grouped(ore.total)}`],
    ["Cart", `row ${row(pose >> 2)}, col ${(pose >> 2) % width}`],
    ["Facing", HEADINGS[pose & 3]],
    ["Next turns", html`<span class="turns">${switches.length === 0 ? "no switches" : listed}</span>`],
  ])}<p class="note event">The cart ${recording.event}${remark(recording)}.</p>`;
}
