import { html, type Key, type Replayer } from "@orecart/core/puzzle";
import type { ReplayContext } from "../page/data.ts";
import { optionsOf } from "../page/flags.ts";

function button(action: string, label: string, title: string, className = "") {
  return html`<button type="button" class="${className}" data-action="${action}" title="${title}">${label}</button>`;
}

function iconButton(action: string, label: string, shortcut: string, outline: string) {
  return html`<button type="button" data-action="${action}" aria-label="${label}" title="${label} (${shortcut})"><svg viewBox="0 0 16 16" aria-hidden="true"><path d="${outline}"/></svg></button>`;
}

const brush = ({ square, label, sample }: Key & { square: string }, index: number) =>
  html`<label title="${label}"><svg class="picture" viewBox="0 0 20 20" aria-hidden="true">${sample}</svg><kbd>${square}</kbd>
    <input type="radio" name="brush" value="${square}" aria-label="${label}" ${index === 0 && "checked"}></label>`;

export function replayLayout({ brushes = [] }: Replayer, { noun, options }: ReplayContext) {
  const flags = optionsOf(options);
  return html`<div class="replay">
  <p class="score-bar" aria-hidden="true"></p>
  <div class="card stage">
    <div class="toolbar">
      ${brushes.length > 0 && html`<button type="button" data-action="edit" aria-pressed="false">Edit</button>`}
      ${button("zoom", "Zoom", `Show the squares at full size, or the whole ${noun}`)}
      ${button("undo", "Undo", "Ctrl+Z", "apart")}${button("redo", "Redo", "Ctrl+Shift+Z")}${button("reset", "Reset", `Go back to the original ${noun}`)}
    </div>
    <div class="palette" hidden>
      <div class="brushes" role="radiogroup" aria-label="Square to place">${brushes.map(brush)}</div>
      <p class="note">Pick a square, then press the ${noun}. <span class="shortcuts">Or move with the arrow keys, and type a square's key or <kbd>Enter</kbd>. <kbd>Ctrl+Z</kbd> undoes, and <kbd>Esc</kbd> ends.</span></p>
    </div>
    <div class="board" role="group" aria-label="The ${noun}"></div>
    <div class="scrubber"><div><input type="range" min="0" aria-label="Step"><div class="loop-span if-loop"></div></div><p class="counter"></p></div>
    <div class="toolbar transport">
      ${iconButton("first", "First step", "Home", "M2 2h2v12H2zM14 2v12L5 8z")}
      ${iconButton("back", "Step back", "←", "M11 1.5L4 8l7 6.5 1.4-1.5L7 8l5.4-5z")}
      ${button("play", "Play", "Play or pause (Space)", "play")}
      ${iconButton("forward", "Step forward", "→", "M5 1.5L12 8l-7 6.5L3.6 13 9 8 3.6 3z")}
      ${iconButton("last", "Last step", "End", "M12 2h2v12h-2zM2 2v12l9-6z")}
      ${button("loop", "Loop start", "Go to where the loop starts (L)", "if-loop")}
      ${button("answer", "Answer", "Go to where the answer is found")}
      <select class="apart" aria-label="Speed" title="Speed"></select>
    </div>
    <div data-part="keys"></div>
    <p class="note shortcuts"><kbd>Space</kbd> play · <span class="stepping"><kbd>←</kbd> <kbd>→</kbd> step · </span><kbd>Home</kbd> <kbd>End</kbd> first, last<span class="if-loop"> · <kbd>L</kbd> loop start</span></p>
  </div>
  <div class="side">
    <div class="card"><span class="badge warn" data-part="edited" hidden>edited</span><div role="status" data-part="answer"></div>${flags && html`<p class="note">With <code>${flags}</code></p>`}</div>
    <div class="card" data-part="now"></div>
    <div class="card">
      <div class="toolbar"><p class="note" data-part="kept" aria-live="polite"></p>${button("copy", "Copy", `Copy the ${noun} as text`, "apart")}${button("save", "Save", `Save the ${noun} as a text file`)}</div>
      <textarea aria-label="The ${noun} as text" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"></textarea>
      <p class="refusal" role="alert"></p>
    </div>
  </div>
</div>`;
}
