import { viewPage } from "@orecart/report/view";
import { expect, test } from "vitest";
import { inChromium, open, part, press } from "../../report/test/browser.ts";
import { cart, LONG } from "./floors.ts";

const replay = (rows) => open(viewPage("a.txt", cart(rows)));
const textBox = (page) => page.getByLabel("as text");

inChromium("the replay's links and controls", () => {
  test.each(["S**.*", "S*.."])("a link to %s has nothing that Markdown would take from it", async (row) => {
    const page = await replay(["S"]);
    await textBox(page).fill(row);
    expect(await page.evaluate(() => location.hash)).toMatch(/^[^*_]*[A-Za-z0-9]$/);
    await page.reload();
    expect(await textBox(page).inputValue()).toBe(row);
  });

  test("Reset clears a link whose rows are refused", async () => {
    const page = await replay(["S*"]);
    await page.goto(`${page.url()}#rows=Sx`);
    await page.getByRole("alert").getByText("last good floor").waitFor();
    await press(page, "Reset");
    expect([await page.evaluate(() => location.hash), await textBox(page).inputValue()]).toEqual(["", "S*"]);
  });

  test("Copy and Save say when they take the last good floor", async () => {
    const page = await replay(["S*"]);
    await textBox(page).fill("S*x");
    await press(page, "Copy");
    await page.getByText("Copied the last good floor").waitFor();
    await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    expect(await part(page, "kept")).toBe("Saved the last good floor, not the text in the box.");
  });

  test("the cursor starts at the cart, in view", async () => {
    const rows = Array.from({ length: 60 }, (_, row) =>
      (row === 50 ? "S" : "").padStart(55, ".").padEnd(60, "."),
    );
    const page = await replay(rows);
    await page.keyboard.press("Home");
    await page.getByRole("button", { name: "Edit" }).press("Enter");
    const [cursor, board] = await Promise.all(
      [".cursor", ".board"].map((each) => page.locator(each).boundingBox()),
    );
    expect([cursor.x > board.x, cursor.x < board.x + board.width]).toEqual([true, true]);
    expect([cursor.y > board.y, cursor.y < board.y + board.height]).toEqual([true, true]);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("*");
    expect((await textBox(page).inputValue()).split("\n")[50]).toContain("S*");
  });

  test("a focused control keeps its keys, and Escape leaves Edit", async () => {
    const page = await replay(LONG);
    await press(page, "First step");
    await page.getByRole("button", { name: "Step forward" }).press("Space");
    await page.keyboard.press("ArrowRight");
    await page.getByLabel("Speed").press("Home");
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");
    expect([await part(page, "step"), await page.getByLabel("Speed").inputValue()]).toEqual(["2", "1"]);

    await press(page, "Edit");
    await page.locator("[name=brush]:checked").press("ArrowRight");
    expect([await part(page, "step"), await page.locator("[name=brush]:checked").inputValue()]).toEqual([
      "2",
      "#",
    ]);
    await page.keyboard.press("Escape");
    expect(await page.locator(".palette").isVisible()).toBe(false);
    expect(await page.locator(":focus").innerText()).toBe("Edit");
  });
});
