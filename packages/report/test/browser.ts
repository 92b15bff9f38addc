import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium } from "../../../scripts/chromium.mjs";

const executablePath = findChromium();
let browser: Browser;
let folder: string;
let pages = 0;

/** A group of tests that share one Chromium, or are skipped, saying so, without one. */
export function inChromium(name, tests) {
  if (!executablePath) {
    process.stderr.write(`Skipped the browser tests of ${name}: found no Chromium on PATH or in CHROMIUM.\n`);
  }
  describe.skipIf(!executablePath)(name, () => {
    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), "orecart-pages-"));
      browser = await chromium.launch({ executablePath });
    });
    afterAll(async () => {
      await browser?.close();
      rmSync(folder, { recursive: true, force: true });
    });
    tests();
  });
}

export const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };

/** Opens a page from disk. The test fails on any error, dialog or request that the page makes. */
export async function open(text, options = {}) {
  const path = join(folder, `${pages++}.${text.startsWith("<svg") ? "svg" : "html"}`);
  writeFileSync(path, text);
  const url = pathToFileURL(path).href;
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => dialog.dismiss() && faults.push("a dialog opened"));
  page.on("request", (request) => request.url() !== url && faults.push(`requested ${request.url()}`));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Breaks out of a script, an attribute and an element, if it is ever taken for markup. */
export const MARKUP = `</script></title>"'><img src=x onerror=alert(1)><!--<script>&amp;`;

/** The totals at the top of a report, by label. */
export async function tilesOf(page) {
  const texts = await page.locator(".tiles > div").allInnerTexts();
  return Object.fromEntries(texts.map((text) => text.split("\n")));
}
