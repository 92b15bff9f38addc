import { expect, test } from "vitest";
import { histogram } from "../src/charts/histogram.ts";

test.each([0, 9_998, 104_533, 2_500_000])("the ticks around %i have different labels", (from) => {
  const bins = [{ from, to: from + 1, count: 1 }];
  const { body } = histogram({ title: "Loads", x: "load", y: "inputs", scale: "linear", bins }, "red");
  const axis = body.text.split("x-axis tick label")[1].split("</g>")[0];
  const labels = [...axis.matchAll(/>([^<]+)<\/text>/g)].map(([, label]) => label);
  expect(labels.length).toBeGreaterThan(1);
  expect(new Set(labels).size).toBe(labels.length);
});
