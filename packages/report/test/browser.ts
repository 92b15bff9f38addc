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
const tabs = new Map();
const faults: string[] = [];

/** A group of tests that share one Chromium, or are skipped, saying so, without one. */
export function inChromium(name, tests) {
  if (!executablePath) {
    process.stderr.write(`Skipped the browser tests of ${name}: found no Chromium on PATH or in CHROMIUM.\n`);
  }
  describe.skipIf(!executablePath)(name, () => {
    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), "orecart-pages-"));
      browser = await chromium.launch({
        executablePath,
        args: ["--disable-gpu", "--disable-software-rasterizer"],
      });
    });
    afterAll(async () => {
      tabs.clear();
      await browser?.close();
      rmSync(folder, { recursive: true, force: true });
    });
    tests();
  });
}

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 740 }, colorScheme: "dark", hasTouch: true };

/** A tab costs more than most tests do, so each device has only one. */
async function tabOf(device) {
  if (!tabs.has(device)) {
    const page = await browser.newPage(device);
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => dialog.dismiss() && faults.push("a dialog opened"));
    page.on("request", (request) => {
      if (!request.isNavigationRequest()) faults.push(`requested ${request.url()}`);
    });
    tabs.set(device, page);
  }
  return tabs.get(device);
}

/** Opens a page from disk, in place of the last. The test fails on any error, dialog or request that it makes. */
export async function open(text, device = DESKTOP) {
  const path = join(folder, `${pages++}.${text.startsWith("<svg") ? "svg" : "html"}`);
  writeFileSync(path, text);
  const page = await tabOf(device);
  onTestFinished(() => expect(faults.splice(0)).toEqual([]));
  await page.goto(pathToFileURL(path).href);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const part = (page, name) => page.locator(`[data-part=${name}]`).innerText();

/** Whether all of it can be seen without scrolling. */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { top, left, bottom, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });
}

/** Neither the page nor a table in it is wider than its room. */
export async function expectNoSidewaysScroll(page) {
  const hidden = await page
    .locator("html, .scroll")
    .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(Math.max(...hidden)).toBeLessThanOrEqual(0);
}

/** Breaks out of a script, an attribute and an element, if it is ever taken for markup. */
export const MARKUP = `</script></title>"'><img src=x onerror=alert(1)><!--<script>&amp;`;

/** The totals at the top of a report, by label. */
export async function tilesOf(page) {
  const texts = await page.locator(".tiles > div").allInnerTexts();
  return Object.fromEntries(texts.map((text) => text.split("\n")));
}
