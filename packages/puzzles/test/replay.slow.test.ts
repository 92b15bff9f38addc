import { readFileSync } from "node:fs";
import { load, spin, tilt } from "@orecart/core/dish";
import { viewPage } from "@orecart/report/view";
import { expect, test } from "vitest";
import {
  expectNoSidewaysScroll,
  inChromium,
  isInView,
  MARKUP,
  open,
  PHONE,
  part,
  press,
} from "../../report/test/browser.ts";
import { dish } from "../src/dish/index.ts";
import { illustratorOf } from "../src/index.ts";
import { cart, LATE_LOOP, LONG, TWO_TURNS } from "./floors.ts";

const replay = (rows, device?, options?) => open(viewPage("a.txt", cart(rows, options)), device);
const textBox = (page) => page.getByLabel("as text");
const typed = (page) => textBox(page).inputValue();
const alert = (page) => page.getByRole("alert").innerText();
const heading = (page) => page.locator("h1").innerText();

async function keys(page, ...all) {
  for (const key of all) await page.keyboard.press(key);
}

async function tapSquare(page, rows, row, col) {
  const { x, y, width, height } = await page.locator(".ground").boundingBox();
  await page.touchscreen.tap(
    x + (width * (col + 0.5)) / rows[0].length,
    y + (height * (row + 0.5)) / rows.length,
  );
}

/** Takes over the page's frames, and returns what lets some tenths of a second pass. */
async function stopTime(page) {
  await page.evaluate(() => {
    const clock = { time: 0, waiting: undefined };
    window.requestAnimationFrame = (waiting) => Object.assign(clock, { waiting }).time;
    window.cancelAnimationFrame = () => Object.assign(clock, { waiting: undefined });
    window.pass = (tenths) => {
      for (let left = tenths; left > 0; left--, clock.time += 100) clock.waiting?.(clock.time);
    };
  });
  return (tenths) => page.evaluate((count) => window.pass(count), tenths);
}

inChromium("the replay", () => {
  test("steps both ways, with the ore and each switch's next turn", async () => {
    const page = await replay(TWO_TURNS);
    expect(await part(page, "answer")).toContain("leaves after 9 steps with 1 ore");
    await press(page, "First step");
    expect(await part(page, "now")).toMatch(/0 of 1.*row 1, col 0.*east.*1,1 left/s);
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
    const pass = await stopTime(page);
    await page.getByLabel("Speed").selectOption("60");
    await press(page, "Play");
    await pass(11);
    await press(page, "Pause");
    await pass(10);
    expect(await part(page, "step")).toBe("60");
    await page.getByLabel("Speed").selectOption("50000");
    await press(page, "Play");
    await pass(10);
    expect(await page.locator(".counter").innerText()).toBe("step 17,479 of 17,479");
    expect(await page.locator(".play").innerText()).toBe("Play");
    // What a frame costs must not grow with the steps taken.
    expect(await page.locator(".board path").count()).toBeLessThan(40);
  });

  test("works from the keyboard alone, and shows its keys", async () => {
    const page = await replay(LATE_LOOP);
    const steps = [];
    for (const key of ["Home", "ArrowRight", "End", "ArrowLeft", "l"]) {
      await keys(page, key);
      steps.push(await part(page, "step"));
    }
    expect(steps).toEqual(["0", "1", "4", "3", "2"]);
    expect(await part(page, "now")).toContain("the loop starts here");
    const pass = await stopTime(page);
    await keys(page, "Space");
    await pass(10);
    expect(await part(page, "now")).toContain("repeats the state of step 2");
    await keys(page, "*", "Tab", "Enter", "ArrowUp", "*");
    expect([await typed(page), await part(page, "answer")]).toEqual([
      "S*.\n#/#",
      expect.stringContaining("Score 1"),
    ]);
    expect((await page.locator("kbd:visible").allInnerTexts()).join(" ")).toMatch(
      /^\* # \/ \\ T S \. Enter Ctrl\+Z Esc Space/,
    );
  });

  test("paints only after Edit, and keeps the board and its counter in place on a phone", async () => {
    const rows = ["#S..", "...."];
    const page = await open(viewPage("a name/that takes/two lines/on a phone.txt", cart(rows)), PHONE);
    await tapSquare(page, rows, 0, 2);
    expect(await typed(page)).toBe("#S..\n....");
    await press(page, "Edit");
    const place = await page.locator(".ground").boundingBox();
    await tapSquare(page, rows, 0, 2);
    expect([await heading(page), await part(page, "answer")]).toEqual([
      "Edited floor",
      expect.stringContaining("Score 1"),
    ]);
    expect(await page.locator(".ground").boundingBox()).toEqual(place);
    await tapSquare(page, rows, 0, 1);
    expect(await alert(page)).toContain("needs its start");
    await page.getByLabel("Start", { exact: true }).check();
    await tapSquare(page, rows, 1, 0);
    expect(await typed(page)).toBe("#.*.\nS...");

    const [slider, counter] = await Promise.all(
      [page.getByRole("slider"), page.locator(".counter")].map((each) => each.boundingBox()),
    );
    expect(Math.abs(slider.y - counter.y)).toBeLessThan(10);
    await expectNoSidewaysScroll(page);
  });

  test("on a phone the score is in view while playing, painting and typing", async () => {
    const page = await replay(LONG, PHONE);
    const score = page.locator(".score-bar");
    for (const step of [
      () => press(page, "Play"),
      () => press(page, "Edit"),
      () => textBox(page).fill("S**"),
    ]) {
      await step();
      expect(await isInView(score)).toBe(true);
    }
    expect([await score.innerText(), await isInView(textBox(page))]).toEqual(["Score 2", true]);
  });

  test("the reason for a refusal is in view, covers nothing, and speaks of no file", async () => {
    const page = await replay(LONG);
    await textBox(page).click({ position: { x: 12, y: 12 } });
    await page.keyboard.type("x");
    const [box, reason] = await Promise.all(
      [textBox(page), page.getByRole("alert")].map((each) => each.boundingBox()),
    );
    expect(reason.y).toBeGreaterThanOrEqual(box.y + box.height);
    expect([await isInView(textBox(page)), await isInView(page.getByRole("alert"))]).toEqual([true, true]);
    for (const text of ["", "S.\n\nS.", '["S."] ["S."]', '["S.",', '[["S."]]']) {
      await textBox(page).fill(text);
      expect(await alert(page)).toMatch(/^(?!.*(?:file|JSON Lines)).*last good floor/);
    }
  });

  test.each([
    [256, 256],
    [1, 201],
  ])("the cart can be followed on a floor of %i × %i", async (height, width) => {
    const rows = Array.from({ length: height }, (_, row) =>
      (row === height >> 1 ? "S" : ".").padEnd(width, "."),
    );
    const page = await replay(rows, PHONE);
    const expectSeen = async (selector, least) => {
      const [seen, board] = await Promise.all(
        [selector, ".board"].map((each) => page.locator(each).boundingBox()),
      );
      expect(seen.width).toBeGreaterThanOrEqual(least);
      expect([seen.x >= board.x - least, seen.x <= board.x + board.width]).toEqual([true, true]);
      expect([seen.y >= board.y - least, seen.y <= board.y + board.height]).toEqual([true, true]);
    };
    for (const step of ["0", "100", "200"]) {
      await page.getByRole("slider").fill(step);
      await expectSeen(".board .cart", 8);
    }
    await press(page, "Zoom");
    expect(await page.locator(".beacon").evaluate((dot) => getComputedStyle(dot).display)).toBe("inline");
    await expectSeen(".board .ground", 300);
    await expectNoSidewaysScroll(page);
  });

  test("an edit survives Reset and a reload, and can be copied and saved", async () => {
    const page = await replay(["S."]);
    await textBox(page).fill("S#*\\\n./T.");
    await press(page, "Reset");
    expect([await heading(page), await page.title(), new URL(page.url()).hash]).toEqual([
      "a.txt",
      "a.txt · Orecart replay",
      "",
    ]);
    await press(page, "Undo");
    expect(await typed(page)).toBe("S#*\\\n./T.");
    await keys(page, "ControlOrMeta+z");
    expect(await typed(page)).toBe("S.");
    await keys(page, "ControlOrMeta+Shift+z");
    await page.reload();
    expect([await typed(page), await page.title()]).toEqual(["S#*\\\n./T.", "Edited floor · Orecart replay"]);

    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    expect([saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")]).toEqual([
      "edited-floor.txt",
      "S#*\\\n./T.\n",
    ]);
    await press(page, "Copy");
    await page.getByText("Copied.").waitFor();
    await press(page, "Reset");
    await keys(page, "ControlOrMeta+v");
    expect(await typed(page)).toBe("S#*\\\n./T.");

    await page.goto(page.url().replace(/#.*/, "#rows=S**"));
    await page.getByRole("status").getByText("Score 2").waitFor();
  });

  test("shows the row's answer, and solves an edit under the run's options", async () => {
    const page = await replay(LONG, undefined, { maxSteps: 100, strict: true });
    expect(await part(page, "answer")).toMatch(/^Undecided.*after 100 steps/s);
    await textBox(page).fill(LONG.join("\n").replace("#", "*"));
    expect(await part(page, "answer")).toMatch(/^Undecided.*after 100 steps/s);
    await textBox(page).fill("STTTTTTT");
    expect(await alert(page)).toContain("switches");
  });

  test("keeps a name as text, and every badge readable in light and in dark", async () => {
    const page = await open(viewPage(`${MARKUP}\x1b[31m`, cart(["S"])));
    expect(await heading(page)).toBe(`${MARKUP}\\x1b[31m`);
    const contrasts = () =>
      page.locator(".stage").evaluate((card) => {
        const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
        const brightness = (...colours) => {
          for (pen.fillStyle of colours) pen.fillRect(0, 0, 1, 1);
          const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(
            (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
          );
          return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        };
        return ["good", "bad", "warn", "plain", "left-next", "right-next"].map((tone) => {
          const badge = card.appendChild(
            Object.assign(document.createElement("span"), { className: `badge ${tone}` }),
          );
          const { color, backgroundColor } = getComputedStyle(badge);
          return brightness(color) / brightness(getComputedStyle(card).backgroundColor, backgroundColor);
        });
      });
    expect(Math.max(...(await contrasts()))).toBeLessThan(1 / 4.5);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(Math.min(...(await contrasts()))).toBeGreaterThan(4.5);
    await page.emulateMedia({ colorScheme: "light" });
  });

  const DISH = [".O..#O", ".#.O.#", "O.O.O.", "...OOO", "..#OO.", ".#..O."];
  const dishReplay = async (options, device?) => {
    const puzzle = await illustratorOf(dish, options);
    const answer = puzzle.solve(DISH);
    const page = await open(
      viewPage("a.txt", { puzzle, rows: DISH, answer, view: puzzle.view(DISH, answer) }),
      device,
    );
    return { page, ...answer };
  };
  /** The dish as it is drawn, and as it was before the rocks in it slid into place. */
  const drawnDishes = (page) =>
    page.locator(".board .rock").evaluateAll(
      (paths, dish) =>
        [0, 1].map((back) => {
          const rows = dish.map((row) => [...row.replaceAll("O", ".")]);
          for (const path of paths) {
            const [right, down] = ["--right", "--down"].map(
              (name) => back * Number.parseInt(path.style.getPropertyValue(name), 10),
            );
            for (const [, x, y] of path.getAttribute("d").matchAll(/M(\d+) (\d+)/g))
              rows[(+y + down - 10) / 20][(+x + right - 10) / 20] = "O";
          }
          return rows.map((row) => row.join(""));
        }),
      DISH,
    );

  test("rolls a dish tilt by tilt, and marks the spin that stands for the billionth", async () => {
    const { page, part1, part2, loop_start, loop_length } = await dishReplay({});
    expect([loop_start, loop_length]).toEqual([2, 3]);
    const standIn = loop_start + ((1e9 - loop_start) % loop_length);
    expect(await part(page, "now")).toMatch(
      new RegExp(`spin ${standIn} stands for 1,000,000,000.*load ${part2}. That is part 2`, "s"),
    );
    expect(
      await page.getByRole("img", { name: "Load by spin" }).locator(".loop-band, .stand-in").count(),
    ).toBe(2);

    await keys(page, "Home");
    let rows = DISH;
    for (const direction of ["north", "west", "south", "east", "north"]) {
      await keys(page, "ArrowRight");
      expect(await drawnDishes(page)).toEqual([tilt(rows, direction), rows]);
      if (rows === DISH) expect(await part(page, "now")).toContain(`load ${part1}. That is part 1`);
      rows = tilt(rows, direction);
    }
    const rolling = await page
      .locator(".rolling")
      .first()
      .evaluate((path) => getComputedStyle(path).animationDuration);
    expect(rolling).toBe("0.4s");
    await press(page, "Loop start");
    const [first] = await drawnDishes(page);
    await keys(page, "End");
    expect((await drawnDishes(page))[0]).toEqual(first);
  });

  test("a press on a dish that has rolled goes back to its start, and changes nothing", async () => {
    const { page } = await dishReplay({}, PHONE);
    await press(page, "Edit");
    await press(page, "Answer");
    await tapSquare(page, DISH, 0, 1);
    expect([await typed(page), (await drawnDishes(page))[0]]).toEqual([DISH.join("\n"), DISH]);
    expect(await alert(page)).toContain("Only the start can be edited");
    await press(page, "Step forward");
    expect(await page.getByText("Only the start can be edited").count()).toBe(0);
    await tapSquare(page, DISH, 0, 1);
    await press(page, "Edit");
    expect(await page.getByText("Only the start can be edited").count()).toBe(0);
    await press(page, "Edit");
    await tapSquare(page, DISH, 0, 1);
    expect((await drawnDishes(page))[0]).toEqual(DISH.with(0, "....#O"));
  });

  test("spins a dish and its edits as often as the run did", async () => {
    const { page } = await dishReplay({ spins: "1" }, PHONE);
    expect(await part(page, "answer")).toContain(`and ${load(spin(DISH))} after 1 spin.`);
    await press(page, "Edit");
    await tapSquare(page, DISH, 0, 0);
    const edited = DISH.with(0, "OO..#O");
    expect([await heading(page), (await drawnDishes(page))[0]]).toEqual(["Edited dish", edited]);
    await press(page, "Answer");
    expect((await drawnDishes(page))[0]).toEqual(spin(edited));
    await expectNoSidewaysScroll(page);
  });
});
