import { expect, test } from "vitest";
import {
  expectNoSidewaysScroll,
  inChromium,
  MARKUP,
  open,
  PHONE,
  tilesOf,
} from "../../../packages/report/test/browser.ts";
import { workspace } from "./cli.ts";

const SUITE =
  '{"id":"bare","rows":["S."]}\n{"id":"one ore","rows":["S*"]}\n{"id":"trapped","rows":["#S#"]}\n';
const RIGHT = 'function oreRun([row]) { return row.endsWith("#") ? -1 : row.split("*").length - 1; }';

inChromium("judge --report", () => {
  test("gives the verdicts, the cases that fail most and each counterexample with its replay", async () => {
    const { run, read } = workspace({
      "suite.jsonl": SUITE,
      "class/ada.js": RIGHT,
      "class/<img src=x>.js": `function oreRun() { console.log(${JSON.stringify(MARKUP)}); return 0; }`,
      "class/cy.js": 'function oreRun([row]) { return row.split("*").length - 1; }',
      "class/di.js": "function oreRun( {",
    });
    const { status, rows } = run([
      "judge",
      "class",
      "--suite",
      "suite.jsonl",
      "--report",
      "class/grades.html",
    ]);
    expect([status, rows.length]).toEqual([0, 4]);
    const page = await open(read("class/grades.html"), PHONE);
    await expectNoSidewaysScroll(page);
    expect(await tilesOf(page)).toMatchObject({ submissions: "4", accepted: "1", "not accepted": "3" });
    expect(await page.locator("figure", { hasText: "Verdicts" }).innerText()).toMatch(/wrong-answer\s+2 50%/);

    const cases = page.getByRole("region", { name: "Cases that fail most" }).locator("article");
    expect(await cases.allInnerTexts()).toEqual([
      expect.stringMatching(/Failed by 2\s.*trapped/s),
      expect.stringMatching(/Failed by 1\s.*one ore/s),
    ]);

    const card = page.locator("article", { hasText: "<img src=x>" });
    await card.getByText("What it printed").click();
    expect(await card.locator("pre").innerText()).toContain(MARKUP);
    await card.getByRole("button").click();
    expect(await page.locator("dialog header").innerText()).toMatch(/<img src=x>\s+Expected 1, got 0/);
    expect(await page.getByLabel("Floor as text").inputValue()).toBe(
      JSON.parse(rows[0].counterexample).join("\n"),
    );
    await page.getByRole("button", { name: "Close" }).click();

    await page.getByLabel("Show one verdict").selectOption("compile-error");
    expect(await page.locator("#table tbody").innerText()).toMatch(/^di\s.*di\.js:1/s);
  });
});
