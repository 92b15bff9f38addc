import { viewPage } from "@orecart/report/view";
import { expect, test } from "vitest";
import { expectNoSidewaysScroll, inChromium, MARKUP, open, PHONE } from "../../report/test/browser.ts";
import { cart, LATE_LOOP, LONG, TWO_TURNS } from "./floors.ts";

const replay = (rows, options?) => open(viewPage("floor.txt", cart(rows)), options);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const part = (page, name) => page.locator(`[data-part=${name}]`).innerText();
const floorText = (page) => page.getByLabel("Floor as text");

async function clickSquare(page, rows, row, col) {
  await page.locator(".board").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(".ground").boundingBox();
  await page.mouse.click(
    x + (width * (col + 0.5)) / rows[0].length,
    y + (height * (row + 0.5)) / rows.length,
  );
}

inChromium("the replay", () => {
  test("steps both ways, with the ore and each switch's next turn", async () => {
    const page = await replay(TWO_TURNS);
    expect(await part(page, "answer")).toContain("leaves after 9 steps with 1 ore");
    await press(page, "First step");
    expect(await part(page, "now")).toMatch(/0 of 9.*0 of 1.*row 1, col 0.*east.*1,1 left/s);
    await press(page, "Step forward");
    expect(await part(page, "now")).toMatch(/row 1, col 1.*north.*1,1 right.*turns left at a switch/s);
    expect(await page.locator(".board .switch.right").count()).toBe(1);
    await page.getByRole("slider").fill("8");
    expect(await part(page, "now")).toMatch(/1 of 1.*takes ore/s);
    expect(await page.locator(".board .taken").count()).toBe(1);
    await press(page, "Step back");
    expect([await part(page, "step"), await part(page, "ore")]).toEqual(["7", "0"]);
    expect(await page.locator(".board .taken").count()).toBe(0);
  });

  test("plays at the chosen speed, pauses, and stops at the end of a long run", async () => {
    const page = await replay(LONG);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.getByLabel("Speed").selectOption("60");
    await press(page, "Play");
    await page.clock.runFor(1000);
    await press(page, "Pause");
    const paused = await part(page, "step");
    expect(Math.abs(Number(paused) - 60)).toBeLessThan(4);
    await page.clock.runFor(1000);
    expect(await part(page, "step")).toBe(paused);
    await page.getByLabel("Speed").selectOption("50000");
    await press(page, "Play");
    await page.clock.runFor(1000);
    expect(await part(page, "now")).toMatch(/17,479 of 17,479.*then leaves/s);
    expect(await page.locator(".play").innerText()).toBe("Play");
    // What a frame costs must not grow with the steps taken.
    expect(await page.locator(".board path").count()).toBeLessThan(40);
  });

  test("works from the keyboard alone", async () => {
    const page = await replay(LATE_LOOP);
    const steps = [];
    for (const key of ["Home", "ArrowRight", "l", "End", "ArrowLeft"]) {
      await page.keyboard.press(key);
      steps.push(await part(page, "step"));
    }
    expect(steps).toEqual(["0", "1", "2", "4", "3"]);
    await page.keyboard.press("Space");
    await expect.poll(() => part(page, "now"), { timeout: 60_000 }).toContain("repeats the state of step 2");
    for (const key of ["Tab", "ArrowRight", "*"]) await page.keyboard.press(key);
    expect(await floorText(page).inputValue()).toBe("S*.\n#/#");
    expect(await part(page, "answer")).toContain("Score 1");
  });

  test("goes to where the loop starts", async () => {
    const page = await replay(LATE_LOOP);
    await press(page, "Loop start");
    expect(await part(page, "now")).toMatch(/2 of 4.*the loop starts here/s);
    expect(await page.locator(".board .loop-start").count()).toBe(1);
  });

  test("follows clicks at once, on a phone too, and can undo them", async () => {
    const rows = ["#S..", "...."];
    const page = await replay(rows, PHONE);
    await expectNoSidewaysScroll(page);
    await clickSquare(page, rows, 0, 2);
    expect(await part(page, "answer")).toContain("Score 1");
    await page.getByLabel("Buffer").check();
    await clickSquare(page, rows, 0, 3);
    expect(await part(page, "answer")).toContain("Score -1");
    await clickSquare(page, rows, 0, 1);
    expect(await page.getByRole("alert").innerText()).toContain("needs its start");
    await page.getByLabel("Start", { exact: true }).check();
    await clickSquare(page, rows, 1, 0);
    expect(await floorText(page).inputValue()).toBe("#.*#\nS...");
    await press(page, "Undo");
    expect(await floorText(page).inputValue()).toBe("#S*#\n....");
    await press(page, "Reset floor");
    expect(await floorText(page).inputValue()).toBe("#S..\n....");
  });

  test("takes an untidy pasted floor, and keeps it when the next is bad", async () => {
    const page = await replay(["S"]);
    await floorText(page).fill('rows = ["/\\..", "ST*.", "\\/.."]');
    expect(await part(page, "answer")).toContain("leaves after 9 steps");
    await floorText(page).fill("\n  S.\n  .<");
    expect(await page.getByRole("alert").innerText()).toContain("line 3, column 4: found '<'");
    await floorText(page).fill("S".padEnd(257, "."));
    expect(await page.getByRole("alert").innerText()).toContain("at most 256 × 256");
    expect(await part(page, "answer")).toContain("leaves after 9 steps");
  });

  test("takes a floor pasted anywhere on the page", async () => {
    const page = await replay(["S"]);
    await floorText(page).fill("S***");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+c");
    await press(page, "Reset floor");
    await page.locator("h1").click();
    await page.keyboard.press("ControlOrMeta+v");
    expect(await part(page, "answer")).toContain("Score 3");
  });

  test("keeps a name as text, in light and in dark", async () => {
    const page = await open(viewPage(`${MARKUP}\x1b[31m`, cart(["S"])));
    expect(await page.locator("h1").innerText()).toBe(`${MARKUP}\\x1b[31m`);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
  });
});
