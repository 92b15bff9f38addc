// Undo and paste are each browser's own, so these run in both.
import { viewPage } from "@orecart/report/view";
import { expect, test } from "vitest";
import { inEachBrowser, isInView, open, part, press } from "../../report/test/browser.ts";
import { cart, TWO_TURNS } from "./floors.ts";

const replay = (rows) => open(viewPage("a.txt", cart(rows)));
const textBox = (page) => page.getByLabel("as text");
const typed = (page) => textBox(page).inputValue();
const alert = (page) => page.getByRole("alert").innerText();

async function keys(page, ...all) {
  for (const key of all) await page.keyboard.press(key);
}

/** A real paste on the page, by way of a box that is gone again before it. */
async function pasteOnPage(page, text) {
  await page.evaluate((text) => {
    const box = Object.assign(document.createElement("textarea"), { value: text, id: "clip" });
    box.style.cssText = "position:fixed;top:0";
    document.body.appendChild(box).focus();
    box.select();
  }, text);
  await keys(page, "ControlOrMeta+c");
  await page.locator("#clip").evaluate((box) => box.remove());
  await keys(page, "ControlOrMeta+v");
}

inEachBrowser("the replay's text box", () => {
  test("has the browser's own undo and redo", async () => {
    const page = await replay(["S*."]);
    await textBox(page).focus();
    await keys(page, "ControlOrMeta+End");
    await page.keyboard.type("\n..x\n*");
    await keys(page, "Backspace", "ControlOrMeta+z");
    expect(await typed(page)).toBe("S*.\n..x\n*");
    await keys(page, "ControlOrMeta+Shift+z");
    expect(await typed(page)).toBe("S*.\n..x\n");
  });

  test("keeps refused text through the Undo and Reset buttons", async () => {
    const page = await replay(["S*."]);
    await textBox(page).fill("S*.\n..x");
    await press(page, "Undo");
    expect([await typed(page), await alert(page)]).toEqual(["S*.", ""]);
    await press(page, "Redo");
    await press(page, "Reset");
    await press(page, "Undo");
    expect([await typed(page), await alert(page)]).toEqual([
      "S*.\n..x",
      expect.stringContaining("Line 2, column 3"),
    ]);
  });

  test("takes a paste at the caret", async () => {
    const page = await replay(["S*\\", "..*"]);
    await textBox(page).focus();
    await keys(page, "ControlOrMeta+End", "Shift+Home", "ControlOrMeta+x");
    await keys(page, "ControlOrMeta+v", "Enter", "ControlOrMeta+v");
    expect([await typed(page), await part(page, "answer")]).toEqual([
      "S*\\\n..*\n..*",
      expect.stringContaining("Score 3"),
    ]);
  });

  test("is replaced by a paste on the page, which survives a reload, and a refused one says why", async () => {
    const page = await replay(["S."]);
    await pasteOnPage(page, "\n  S.\n  .<");
    expect(await alert(page)).toContain("Line 3, column 4: found '<'");
    expect(await isInView(page.getByRole("alert"))).toBe(true);
    await keys(page, "ControlOrMeta+z");
    expect([await typed(page), await alert(page)]).toEqual(["S.", ""]);
    await pasteOnPage(page, 'rows = ["/\\..", "ST*.", "\\/.."]');
    await page.reload();
    expect(await typed(page)).toBe(TWO_TURNS.join("\n"));
    await textBox(page).fill("S".padEnd(257, "."));
    expect(await alert(page)).toContain("at most 256 × 256");
    expect(await part(page, "answer")).toContain("leaves after 9 steps");
  });
});
