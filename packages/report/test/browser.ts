import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, firefox } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium, findFirefox } from "../../../scripts/browsers.mjs";

let browser: Browser;
let folder: string;
let pages = 0;
const tabs = new Map();
const faults: string[] = [];

const CHROMIUM = {
  name: "Chromium",
  type: chromium,
  options: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-software-rasterizer"] },
};
/**
 * This channel drives an ordinary Firefox, where the default needs Playwright's own build. Playwright is held at 1.63,
 * because 1.66 sends a command that Firefox 153 does not have.
 */
const FIREFOX = {
  name: "Firefox",
  type: firefox,
  options: { executablePath: findFirefox(), channel: "moz-firefox" },
};

export function inChromium(name, tests) {
  inBrowser(CHROMIUM, name, tests);
}

export function inEachBrowser(name, tests) {
  for (const each of [CHROMIUM, FIREFOX]) inBrowser(each, `${name}, in ${each.name}`, tests);
}

/** A group of tests that share one browser, or are skipped, saying so, without it. */
function inBrowser({ name: browserName, type, options }, name, tests) {
  if (!options.executablePath) {
    const variable = browserName.toUpperCase();
    process.stderr.write(
      `Skipped the browser tests of ${name}: found no ${browserName} on PATH or in ${variable}.\n`,
    );
  }
  describe.skipIf(!options.executablePath)(name, () => {
    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), "orecart-pages-"));
      browser = await type.launch(options);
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
export const PHONE = { viewport: { width: 390, height: 720 }, colorScheme: "dark", hasTouch: true };

/** A tab costs more than most tests do, so each device has only one. */
async function tabOf(device) {
  if (!tabs.has(device)) {
    const page = await browser.newPage(device);
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => dialog.dismiss() && faults.push("a dialog opened"));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(?:blob|data):/.test(request.url()))
        faults.push(`requested ${request.url()}`);
    });
    tabs.set(device, page);
  }
  return tabs.get(device);
}

/** Opens a page from disk, in place of the last. The test fails on any error, dialog or request that it makes, but for the `allowed`. */
export async function open(text, device = DESKTOP, allowed?: RegExp) {
  const path = join(folder, `${pages++}.${text.startsWith("<svg") ? "svg" : "html"}`);
  writeFileSync(path, text);
  const page = await tabOf(device);
  onTestFinished(() => expect(faults.splice(0).filter((fault) => !allowed?.test(fault))).toEqual([]));
  await page.goto(pathToFileURL(path).href);
  return page;
}

/** Writes another page over the one that is open, and reloads it. */
export async function rewrite(page, text) {
  writeFileSync(new URL(page.url().replace(/#.*/, "")), text);
  await page.reload();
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
