// node scripts/screenshot.mjs PAGE.html OUT.png [STEP]: a replay page as a picture, paused at STEP.
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./browsers.mjs";

const [input, path, step] = process.argv.slice(2);
const executablePath = findChromium();
if (!path || !executablePath) {
  console.error(
    path ? "Found no Chromium on PATH or in CHROMIUM." : "Usage: screenshot.mjs PAGE.html OUT.png [STEP]",
  );
  process.exit(2);
}

const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: 1080, height: 920 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(input).href);
  if (step) await page.getByRole("slider").fill(step);
  await page.getByRole("slider").blur();
  const { x, y, width, height } = await page.locator("main").boundingBox();
  await page.screenshot({
    path,
    fullPage: true,
    clip: { x: x - 12, y: y - 12, width: width + 24, height: height + 24 },
  });
} finally {
  await browser.close();
}
