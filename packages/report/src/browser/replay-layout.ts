import type { Replayer } from "@orecart/core/puzzle";
import { html } from "@orecart/core/puzzle";
import { counted } from "@orecart/messages";

/** In steps a second. */
export const SPEEDS = [1, 4, 15, 60, 250, 1000, 5000, 50_000];

function iconButton(action: string, label: string, shortcut: string, outline: string) {
  return html`<button type="button" data-action="${action}" aria-label="${label}" title="${label} (${shortcut})"><svg viewBox="0 0 16 16" aria-hidden="true"><path d="${outline}"/></svg></button>`;
}

const brush = ({ square, label, sample }: Replayer["brushes"][number], index: number) =>
  html`<label title="${label}"><svg class="picture" viewBox="0 0 20 20" aria-hidden="true">${sample}</svg>
    <input type="radio" name="brush" value="${square}" aria-label="${label}" ${index === 0 && "checked"}></label>`;

export const replayLayout = ({ brushes }: Replayer) => html`<div class="replay">
  <div class="card stage">
    <div class="board" tabindex="0" role="application" aria-label="Floor. Arrow keys choose a square, and typing a square's character changes it."></div>
    <div class="scrubber"><input type="range" min="0" aria-label="Step"><div class="loop-span"></div></div>
    <div class="toolbar transport">
      ${iconButton("first", "First step", "Home", "M2 2h2v12H2zM14 2v12L5 8z")}
      ${iconButton("back", "Step back", "←", "M11 1.5L4 8l7 6.5 1.4-1.5L7 8l5.4-5z")}
      <button type="button" class="play" data-action="play" title="Play or pause (Space)">Play</button>
      ${iconButton("forward", "Step forward", "→", "M5 1.5L12 8l-7 6.5L3.6 13 9 8 3.6 3z")}
      ${iconButton("last", "Last step", "End", "M12 2h2v12h-2zM2 2v12l9-6z")}
      <button type="button" data-action="loop" title="Go to where the loop starts (L)">Loop start</button>
      <label>Speed <select>${SPEEDS.map((speed) => html`<option value="${speed}">${counted(speed, "step")}/s</option>`)}</select></label>
    </div>
    <div data-part="keys"></div>
  </div>
  <div class="side">
    <div class="card" role="status" data-part="answer"></div>
    <div class="card" data-part="now"></div>
    <div class="card">
      <p class="note">Pick a square and click the floor, or paste a floor below.</p>
      <div class="brushes" role="radiogroup" aria-label="Square to place">${brushes.map(brush)}</div>
      <textarea aria-label="Floor as text" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"></textarea>
      <p class="bad" role="alert"></p>
      <div class="toolbar"><button type="button" data-action="undo">Undo</button><button type="button" data-action="reset">Reset floor</button></div>
    </div>
  </div>
</div>`;
