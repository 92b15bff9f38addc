/** The text beside the dish's replay: the answer, and the state at the current tilt. */
import { load } from "@orecart/core/dish";
import { html, type Markup, type Timeline } from "@orecart/core/puzzle";
import { counted, grouped } from "@orecart/messages";
import { dishSentence } from "../drawing/view.ts";
import { loadPlots } from "./plot.ts";
import { type Recording, TILTS } from "./recording.ts";

/** Words the answer. For an undecided dish, `budget` is the number of spins that were tried, if that is known. */
export function answer(
  { outcome, spins, length }: Recording,
  budget: number | undefined,
): Pick<Timeline, "headline" | "sentences"> {
  const cut = spins < length ? [`The replay holds the first ${counted(spins, "spin")}.`] : [];
  if (!outcome) {
    const within = budget === undefined ? "its budget" : counted(budget, "spin");
    return { headline: "Undecided", sentences: [`The dish did not repeat within ${within}.`, ...cut] };
  }
  const { loop, equivalentSpin } = outcome;
  const laps = loop && (outcome.spins - BigInt(equivalentSpin)) / BigInt(loop.length);
  const why =
    loop && laps
      ? ` As ${grouped(outcome.spins)} = ${grouped(equivalentSpin)} + ${grouped(laps)} × ${grouped(loop.length)}, it ends as it is after spin ${grouped(equivalentSpin)}.`
      : "";
  return { headline: `Load ${grouped(outcome.part2)}`, sentences: [dishSentence(outcome) + why, ...cut] };
}

function remarks({ step, spin, outcome, length }: Recording): string[] {
  if (step === 1) return ["That is part 1."];
  if (!outcome || step % TILTS.length !== 0) return [];
  const { loop, equivalentSpin } = outcome;
  return [
    spin === equivalentSpin && "That is part 2.",
    spin === loop?.start && "The loop starts here.",
    loop && spin === length && `Every rock lies as it did after spin ${grouped(loop.start)}.`,
  ].filter((remark) => typeof remark === "string");
}

export function now(recording: Recording): Markup {
  const { spin, direction, rows } = recording;
  const when = direction ? html`Spin <b>${grouped(spin)}</b>, tilted ${direction}` : "At the start";
  return html`${loadPlots(recording)}<p class="event">${when}: load <b>${grouped(load(rows))}</b>. ${remarks(recording).join(" ")}</p>`;
}
