// node scripts/screenshot.mjs PAGE.html OUT.png [STEP | SOLUTION.ts]: a page as a picture. A replay is paused at STEP,
// and a puzzle's page shows its verdict on the solution.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./browsers.mjs";

const [input, path, state] = process.argv.slice(2);
const executablePath = findChromium();
if (!path || !executablePath) {
  console.error(
    path
      ? "Found no Chromium on PATH or in CHROMIUM."
      : "Usage: screenshot.mjs PAGE.html OUT.png [STEP | SOLUTION.ts]",
  );
  process.exit(2);
}

async function pauseReplay(page) {
  if (state) await page.getByRole("slider").fill(state);
  await page.getByRole("slider").blur();
  const { x, y, width, height } = await page.locator("main").boundingBox();
  return { fullPage: true, clip: { x: x - 12, y: y - 12, width: width + 24, height: height + 24 } };
}

async function runSolution(page) {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.getByRole("textbox", { name: "Your solution" }).fill(readFileSync(state, "utf8"));
  await page.getByRole("button", { name: "Run" }).click();
  await page.locator("[data-verdict]").waitFor();
  return {};
}

const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: 1080, height: 920 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(input).href);
  await page.screenshot({ path, ...(await (state?.endsWith(".ts") ? runSolution : pauseReplay)(page)) });
} finally {
  await browser.close();
}
