import { generateFloor, parseFloor, trace } from "@orecart/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blocksOf } from "../src/cart/drawing/blocks.ts";
import { footprintOf, runLength } from "../src/cart/drawing/footprint.ts";
import { Recording } from "../src/cart/replay/recording.ts";
import { cart } from "./floors.ts";

const floors = fc
  .record({
    seed: fc.nat(),
    kind: fc.constantFrom("open", "walled", "mirror-heavy"),
    height: fc.integer({ min: 1, max: 12 }),
  })
  .map(generateFloor);

test("after any jumps, a timeline stands where the engine's trace does", () => {
  const property = fc.property(floors, fc.array(fc.nat(), { minLength: 1 }), (rows, jumps) => {
    const timeline = new Recording(rows, cart(rows).run);
    for (const jump of jumps) timeline.seek(jump % (timeline.last + 1));
    const { footprint } = timeline;
    const floor = parseFloor(rows);
    let ore = 0;
    let place = floor.start;
    const rightNext = new Set();
    for (const now of trace(floor)) {
      if (now.step > footprint.step) break;
      place = now;
      if (now.event === "ore") ore++;
      if (now.event === "switch-left") rightNext.add(now.row * floor.width + now.col);
      if (now.event === "switch-right") rightNext.delete(now.row * floor.width + now.col);
    }
    expect(footprint.pose >> 2).toBe(place.row * floor.width + place.col);
    expect(timeline.ore.taken).toBe(ore);
    expect(new Set(timeline.switches.filter((at) => footprint.visits[at] % 2 === 1))).toEqual(rightNext);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test("a footprint and its blocks count every step once, and a loop ends where it began", () => {
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  const property = fc.property(floors, (rows) => {
    const view = cart(rows);
    const { lead, loop, pose, loopPose } = footprintOf(view);
    expect(sum(lead) + sum(loop)).toBe(runLength(view.run));
    expect(sum(blocksOf(view, 5).steps)).toBe(runLength(view.run));
    if (view.run.outcome === "loop") expect([sum(loop), pose]).toEqual([view.run.loopLength, loopPose]);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
