/**
 * Plots the load after each spin. The loop is shaded and drawn a second time, to show that it goes on for ever. A
 * ring marks the first spin that leaves the dish as the last spin does.
 */
import { html, type Key, type Markup } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import { disc, inlineSvg, key, keyList, shape, text } from "@orecart/report/drawing";
import { type Recording, TILTS } from "./recording.ts";

const WIDTH = 380;
const [RIGHT, TOP] = [WIDTH - 16, 20];
/** The width allowed for one digit, which is a little more than it needs. */
const DIGIT = 7;
/** With more spins than this, their dots would run together. */
const MOST_DOTS = 70;
/**
 * If the loads in the loop span less than this share of the plot's height, the loop gets a second plot of its
 * own.
 */
const FLAT = 1 / 6;

function plot(recording: Recording, from: number, tall: number, title: string): Markup {
  const { loads, outcome, spins, length, step } = recording;
  const loop = spins === length ? outcome?.loop : undefined;
  const to = spins + (loop?.length ?? 0);
  const loadAt = (spin: number) => loads[spin > spins && loop ? spin - loop.length : spin];
  const [low, high] = [Math.min(...loads.slice(from)), Math.max(...loads.slice(from))];
  const left = 10 + DIGIT * Math.max(4, grouped(Math.max(...loads)).length);
  const bottom = TOP + tall;
  const x = (spin: number) =>
    Math.round(10 * (left + ((RIGHT - left) * (spin - from)) / (to - from || 1))) / 10;
  const y = (load: number) =>
    Math.round(bottom - 8 - (tall - 16) * (high === low ? 0.5 : (load - low) / (high - low)));
  const point = (spin: number) => `${x(spin)} ${y(loadAt(spin))}`;
  const line = (className: string, first: number, last: number) => {
    const points = Array.from({ length: last - first + 1 }, (_, index) => point(first + index));
    const dots = to - from > MOST_DOTS ? [] : points.map((each) => `M${each}${disc(0.9)}`);
    return shape(className, `M${points.join("L")}${dots.join("")}`);
  };
  // The ticks are listed by importance. One whose label would touch an earlier one's is left out.
  const ticks = [...(loop ? [loop.start, spins] : []), from, to].filter((spin, index, all) =>
    all.slice(0, index).every((other) => Math.abs(x(spin) - x(other)) > DIGIT * grouped(to).length + 2),
  );
  const equivalentSpin = outcome && outcome.equivalentSpin <= spins ? outcome.equivalentSpin : undefined;
  const body = html`<g class="plot">${text("strong", 0, 7, title)}
    ${loop && shape("loop-band", `M${x(loop.start)} ${TOP}H${x(spins)}V${bottom}H${x(loop.start)}z`)}
    ${shape("axis", `M${left} ${TOP}V${bottom}H${RIGHT}`)}
    ${[...new Set([low, high])].map((load) => text("end", left - 7, y(load), grouped(load)))}
    ${ticks.map((spin) => text("middle", x(spin), bottom + 10, grouped(spin)))}${text("", 0, bottom + 10, "spin")}
    ${step >= from * TILTS.length && shape("this-spin", `M${x(step / TILTS.length)} ${TOP}V${bottom}`)}
    ${line("loads", from, loop?.start ?? spins)}${loop && [line("lap", loop.start, spins), line("lap again", spins, to)]}
    ${equivalentSpin !== undefined && shape("stand-in", `M${point(equivalentSpin)}${disc(5)}`)}</g>`;
  return inlineSvg({ width: WIDTH, height: bottom + 18, body }, title);
}

function keysOf({ outcome, spins, length }: Recording): Key[] {
  const keys = [key("now", ["this-spin", "m0-7v14"])];
  if (!outcome || spins < length) return keys;
  const { loop, equivalentSpin } = outcome;
  const ring = key(`spin ${grouped(equivalentSpin)}${loop ? ` stands for ${grouped(outcome.spins)}` : ""}`, [
    "stand-in",
    disc(5),
  ]);
  const laps = [
    key("loop", ["loop-band", "m-9-8h18v16h-18z"], ["lap", "m-7 0h14"]),
    key("loop again", ["lap again", "m-7 0h14"]),
  ];
  return [...keys, ...(loop ? laps : []), ring];
}

export function loadPlots(recording: Recording): Markup {
  const { loads, outcome, spins, length } = recording;
  const span = (from: number) => Math.max(...loads.slice(from)) - Math.min(...loads.slice(from));
  const start = spins === length ? outcome?.loop?.start : undefined;
  const isFlat = start !== undefined && span(start) > 0 && span(start) < span(0) * FLAT;
  return html`<div>${plot(recording, 0, isFlat ? 80 : 140, "Load by spin")}
    ${isFlat && plot(recording, start, 70, "The loop, enlarged")}${keyList(keysOf(recording))}</div>`;
}
