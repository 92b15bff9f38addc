import { expect, test } from "vitest";
import { benchPage, benchSvg } from "../src/bench/index.ts";
import { expectNoSidewaysScroll, inChromium, MARKUP, open, PHONE } from "./browser.ts";

const around = (estimate) => ({ estimate, low: estimate / 1.1, high: estimate * 1.1 });
const ranked = (contender, time, ratio, verdict, peakBytes) => ({
  contender,
  time: around(time),
  ratio: around(ratio),
  verdict,
  peakBytes,
  samples: Array(6).fill([time]),
});
const workload = (name, size, sweep?) => ({
  name,
  description: MARKUP,
  inputs: 10,
  meanSteps: size,
  sweep,
  ranked: [
    ranked("brent", size, 1, "fastest", 0),
    ranked("<i>&lt;\x1b", size * 1.05, 1.05, "no clear difference", 4000),
    ranked("floyd", size * 100, 100, "slower", 2e6),
    ranked("./peer", size * 200, 200, "slower", undefined),
  ],
  unranked: [{ contender: "bitmap", status: "does-not-fit", message: MARKUP }],
});
const BENCH = {
  date: "2026-01-02T03:04:05.000Z",
  seed: 42,
  quick: false,
  rounds: 6,
  confidence: 0.95,
  machine: { node: "20.20.0", v8: "11.3", cpu: "Some CPU", cores: 2, platform: "linux x64" },
  workloads: [
    workload("typical", 500),
    ...[10, 100, 1000].map((size) => workload(`floors-${size}`, size, { name: "floors", size })),
  ],
  rejected: [{ contender: MARKUP, status: "wrong", message: "expected 1, got 0", input: ["S*"] }],
  detection: [{ strategy: "brent", untilRepeat: 1.58, theory: 1.58, withStart: 3.08 }],
  changes: [{ workload: "typical", contender: "brent", ratio: around(2), verdict: "regressed" }],
};
const middles = (shapes, axis) =>
  shapes.evaluateAll((all, name) => all.map((shape) => Number(shape.getAttribute(name))), axis);

inChromium("the benchmark's pictures", () => {
  test("the benchmark's page has its charts, method and machine, and fits a phone", async () => {
    const page = await open(benchPage(BENCH), PHONE);
    await page.locator("summary", { hasText: "typical" }).press("Enter");
    await expectNoSidewaysScroll(page);
    const text = await page.locator("body").innerText();
    for (const part of [
      "Some CPU",
      "seed 42",
      "95% interval across 6 processes",
      "regressed",
      "455 ns to 550 ns",
      MARKUP,
    ]) {
      expect(text).toContain(part);
    }
    expect(await page.getByRole("region", { name: "Fastest" }).locator("p").allInnerTexts()).toEqual([
      "brent is the fastest on typical, at 500 ns (95% interval 455 ns to 550 ns), but not clearly faster than <i>&lt;\\x1b. brent uses <1 kB of memory.",
    ]);
    const times = page.getByRole("img", { name: "Times on typical" });
    expect(await times.locator("text").allTextContents()).toEqual(
      expect.arrayContaining(["brent", "<i>&lt;\\x1b", "fastest", "≈ 1.05×", "100×"]),
    );
    expect(
      await page.getByRole("img", { name: "Time against memory on typical" }).locator("circle").count(),
    ).toBe(3);
  });

  test.each([720, 844, 1000])("no table is cut off at %i pixels", async (width) => {
    const page = await open(benchPage(BENCH), { viewport: { width, height: 390 } });
    await page.locator("summary", { hasText: "typical" }).press("Enter");
    await expect
      .poll(() => page.locator("details[open] .scroll").first().getAttribute("style"))
      .toMatch(/font-size: [1-9]/);
    await expectNoSidewaysScroll(page);
  });

  test("growth is drawn on log axes", async () => {
    const page = await open(benchPage(BENCH));
    const dots = page.getByRole("img", { name: "floors: time" }).locator("circle");
    for (const axis of ["cx", "cy"]) {
      const [small, middle, large] = await middles(dots, axis);
      expect(Math.abs(middle - small)).toBeGreaterThan(10);
      expect(middle - small).toBeCloseTo(large - middle, 1);
    }
  });

  test("the benchmark's plot is an SVG file of its own, with every workload", async () => {
    expect(benchSvg(BENCH)).not.toContain("var(");
    const page = await open(benchSvg(BENCH));
    expect(await page.locator("circle").count()).toBe(16);
    expect(await page.locator("desc").textContent()).toContain("Node 20.20.0 on 2 cores of Some CPU");
  });
});

test("a benchmark in which nothing was ranked still says why", () => {
  const empty = { ...BENCH, workloads: [{ ...workload("typical", 1), ranked: [] }] };
  expect(benchPage(empty)).toContain("expected 1, got 0");
  expect(benchSvg(empty)).not.toMatch(/NaN|Infinity/);
  expect(benchSvg(empty)).toContain("Nothing was ranked on typical");
});

test("a clear winner's lead has an interval too, and on a user's sequence the code follows", () => {
  const own = { ...workload("mine.ts", 500), usage: "findCycle(initial, next);" };
  own.ranked.splice(1, 1);
  expect(benchPage({ ...BENCH, workloads: [own] })).toContain(
    "<p>Use brent: it is the fastest on mine.ts, at 500 ns (95% interval 455 ns to 550 ns), and floyd takes 100× as long (90.9× to 110×). brent uses &#60;1 kB of memory.</p><pre>findCycle(initial, next);</pre>",
  );
});

test.each([
  [{ steps: 300, keys: 100 }, 3, "a leads b with fewer steps (100 against 300)."],
  [
    { steps: 80, keys: 300 },
    2,
    "a leads b with fewer keys (100 against 300), despite more steps (100 against 80).",
  ],
  [{ steps: 100, keys: 100 }, 2, "a leads b with cheaper steps (10.0 ns against 20.0 ns each)."],
  [{ steps: 100, keys: 100 }, 1.11, undefined],
  [{}, 2, undefined],
])(
  "the lead over a rival with %j that takes %d times as long is explained by: %s",
  (cost, ratio, sentence) => {
    const entries = [
      { ...ranked("a", 1000, 1, "fastest", 0), steps: 100, keys: 100 },
      { ...ranked("b", 1000 * ratio, ratio, "slower", 0), ...cost },
    ];
    const page = benchPage({ ...BENCH, workloads: [{ ...workload("w", 1), ranked: entries }] });
    expect(/a leads b.*?\)\.(?= )/.exec(page)?.[0]).toBe(sentence);
  },
);

test("an SVG names its machine, and says if that was busy", () => {
  const svgAt = (setAside) => benchSvg({ ...BENCH, load: { average: 1, coreShare: 90, setAside } });
  expect(svgAt(0)).toMatch(/<text[^>]*>Measured with Node 20.20.0 on 2 cores of Some CPU/);
  expect([svgAt(0).includes("busy"), svgAt(0.5).includes("The machine was busy")]).toEqual([false, true]);
});
