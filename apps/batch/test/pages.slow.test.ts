// The pages that the command writes, in a browser. Each is written once, and shared by the tests that read it.
import { expect, test } from "vitest";
import { COUNTER, LONG } from "../../../packages/puzzles/test/floors.ts";
import {
  expectNoSidewaysScroll,
  inChromium,
  inEachBrowser,
  isInView,
  MARKUP,
  open,
  PHONE,
  part,
  press,
  rewrite,
  tilesOf,
} from "../../../packages/report/test/browser.ts";
import { parseCsv, workspace } from "./cli.ts";

const jsonLines = (inputs) =>
  Object.entries(inputs)
    .map(([id, rows]) => `${JSON.stringify({ id, rows })}\n`)
    .join("");
const column = (page, index) => page.locator(`#table tbody td:nth-child(${index})`).allInnerTexts();
const status = (page) => page.locator("#table [role=status]").innerText();
const replayHeading = (page) => page.locator("dialog header div").innerText();
const closed = (page) => page.locator("dialog").waitFor({ state: "detached" });

function pageOf(files, command) {
  const { run, read } = workspace(files);
  const { stderr, status } = run(`${command} a.html`.split(" "));
  expect(status, stderr).toBeLessThan(2);
  return read("a.html");
}

const GOOD = {
  two: ["S**"],
  ten: ["S**********"],
  trapped: ["#S*#"],
  long: LONG,
  counter: COUNTER,
  "Jose\u0301": ["S*"],
};
const BAD = {
  [MARKUP]: ["S<"],
  ragged: ["S.", "."],
  ...Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`slip${index}`, ["Sx"]])),
};
const CLAIMS = { two: 2, ten: 9, trapped: -1, long: 0, counter: -1, "Jose\u0301": 1, gone: 3 };
let written: string | undefined;
function scores() {
  const claims = Object.entries(CLAIMS).map(([id, score]) => `a.jsonl#${id},${score}\n`);
  const files = { "a.jsonl": jsonLines({ ...GOOD, ...BAD }), "e.csv": `file,score\n${claims.join("")}` };
  written ??= pageOf(files, "score a.jsonl --expect e.csv --report");
  return written;
}

inChromium("reports", () => {
  test("gives the totals and the problems, and a cause filters the table", async () => {
    const page = await open(scores());
    await expectNoSidewaysScroll(page);
    expect(await tilesOf(page)).toEqual({
      inputs: "68",
      ok: "6",
      invalid: "62",
      leave: "4",
      loop: "2",
      "as expected": "5",
    });
    expect(await page.getByRole("img", { name: "Histogram: Score" }).locator("rect").count()).toBe(4);
    expect(await page.locator("article").nth(1).innerText()).toMatch(/17,479 steps\s+a.jsonl#long/);
    expect(await page.locator(".causes summary").allInnerTexts()).toEqual([
      "61 invalid a character that is not a square",
      "1 mismatch differs from the expected answer",
      "1 invalid rows of different lengths",
      "1 mismatch expected, but not among the inputs",
    ]);
    const causes = await page.locator(".causes").textContent();
    for (const text of [MARKUP, "and 56 more", "Expected 9, got 10."]) expect(causes).toContain(text);
    await press(page, "List them in the table");
    expect(await status(page)).toBe("1–25 of 61 rows");
    expect(await isInView(page.getByLabel("Show one cause"))).toBe(true);
  });

  test("sorts and filters, and the rows agree with the controls after Back", async () => {
    const page = await open(scores());
    expect(await column(page, 1)).toContain(`a.jsonl#${MARKUP}`);
    const score = page.locator("th button", { hasText: "score" });
    await score.click();
    expect((await column(page, 3)).slice(0, 7)).toEqual(["10", "2", "1", "0", "-1", "-1", ""]);
    await score.press("Enter");
    expect((await column(page, 3)).slice(0, 7)).toEqual(["-1", "-1", "0", "1", "2", "10", ""]);
    const filter = page.getByLabel("Filter");
    for (const [text, id] of [
      ["17,479", "long"],
      ["17479", "long"],
      ["JOS\u00c9", "Jose\u0301"],
      ["jose", "Jose\u0301"],
    ]) {
      await filter.fill(text);
      expect(await column(page, 1)).toEqual([`a.jsonl#${id}`]);
    }
    await page.getByLabel("Show one status").selectOption("ok");
    await filter.fill("#T");
    await page.goto("about:blank");
    await page.goBack();
    expect([await filter.inputValue(), await page.getByLabel("Show one status").inputValue()]).toEqual([
      "#T",
      "ok",
    ]);
    expect(await column(page, 1)).toEqual(["a.jsonl#trapped", "a.jsonl#two", "a.jsonl#ten"]);
  });

  test("a replay has its row's answer, loses its name to an edit, and closes on Back", async () => {
    const page = await open(scores());
    const report = page.url();
    await page.getByRole("button", { name: "a.jsonl#counter", exact: true }).press("Enter");
    expect(await part(page, "answer")).toContain("a loop of 12,932,410 steps");
    await page.keyboard.press("Escape");
    await page.waitForURL(report);
    expect(await page.locator(":focus").innerText()).toBe("a.jsonl#counter");

    await press(page, "a.jsonl#ten");
    expect(await replayHeading(page)).toMatch(/^a.jsonl#ten\s+Expected 9, got 10.$/);
    await page.getByLabel("as text").fill("S*");
    await page.reload();
    expect([await replayHeading(page), await part(page, "edited"), await part(page, "ore")]).toEqual([
      "Edited floor",
      "edited",
      "1",
    ]);
    await press(page, "Undo");
    expect(await replayHeading(page)).toContain("Expected 9, got 10.");
    await page.goBack();
    await closed(page);
    expect(page.url()).toBe(report);
  });

  test("the second half of a double click does nothing in the replay that the first opened", async () => {
    const page = await open(scores());
    await page.getByRole("button", { name: "Replay a.jsonl#long" }).dblclick();
    for (const under of ["[data-action=edit]", ".board", "header button"]) {
      const { x, y, width, height } = await page.locator(`dialog ${under}`).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    }
    await page.locator(".board").click();
    expect([await replayHeading(page), await page.getByLabel("as text").inputValue()]).toEqual([
      "a.jsonl#long",
      LONG.join("\n"),
    ]);
  });

  test("on a phone no cell is cut, Next goes to the top, and a double tap paints nothing", async () => {
    const page = await open(scores(), PHONE);
    await expectNoSidewaysScroll(page);
    await page.getByRole("button", { name: "Next" }).last().tap();
    expect(await status(page)).toBe("26–50 of 69 rows");
    expect(await isInView(page.locator("#table tbody tr").first())).toBe(true);

    const opener = page.getByRole("button", { name: "Replay a.jsonl#long" });
    await opener.evaluate((button) => button.scrollIntoView({ block: "center" }));
    const { x, y } = await opener.boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 40, y + 5);
    expect([await replayHeading(page), await page.getByLabel("as text").inputValue()]).toEqual([
      "a.jsonl#long",
      LONG.join("\n"),
    ]);
  });

  test("a sample keeps exact totals and the run's options, and says how to see a row that it left out", async () => {
    const { run, read } = workspace({
      "a.jsonl": `${'["S*"]\n["#S#"]\n'.repeat(5001)}${JSON.stringify(LONG)}\n`,
    });
    run("score a.jsonl --max-steps 100 --out a.csv --report a.html".split(" "));
    const loops = parseCsv(read("a.csv")).filter((row) => row.score === "-1").length;
    const page = await open(read("a.html"));
    expect(await tilesOf(page)).toMatchObject({
      inputs: "10,003",
      undecided: "1",
      loop: loops.toLocaleString("en"),
    });
    expect(await page.getByRole("region", { name: "Results" }).innerText()).toContain("10,000 of the 10,002");
    await page.getByLabel("Filter").fill("#10004");
    expect(await status(page)).toBe("No row on this page matches");
    expect(await part(page, "left-out")).toMatch(/leaves out 2 rows.*orecart show NAME --max-steps 100/);
    await page.getByLabel("Filter").fill("undecided");
    await press(page, "a.jsonl#10003");
    expect(await part(page, "answer")).toMatch(/^Undecided.*after 100 steps/s);
  });

  test("a sample keeps the extremes of each column, and a cause keeps the numbers that its rows share", async () => {
    const usual = '["S*"]\n'.repeat(5001);
    const lines = `${usual}${JSON.stringify(LONG)}\n${usual}${`${JSON.stringify(COUNTER)}\n`.repeat(2)}`;
    const page = await open(pageOf({ "a.jsonl": lines }, "score a.jsonl --max-steps 50000 --report"));
    await page.locator("th button", { hasText: "steps" }).click();
    expect((await column(page, 5)).slice(0, 4)).toEqual(["50,000", "50,000", "17,479", "1"]);
    expect(await page.locator(".causes summary").innerText()).toMatch(/a state in 50000 steps$/);
    await press(page, "a.jsonl#5002");
    expect(await part(page, "answer")).toContain("17,479 steps");
  });

  test("the leaderboard has every contestant, a filter and their best entries, and fits 844 pixels", async () => {
    const names = [
      "Søren",
      "Łukasz",
      "Straße",
      ...Array.from({ length: 150 }, (_, index) => `player${index}`),
    ];
    const files = Object.fromEntries(
      names.map((name, index) => [`c/${name}/${"a-very-long-name-".repeat(6)}.txt`, `S${"*".repeat(index)}`]),
    );
    const text = pageOf(files, "score c --leaderboard b.csv --rank score --report");
    const page = await open(text, { viewport: { width: 844, height: 390 } });
    await expectNoSidewaysScroll(page);
    const board = page.locator("#board");
    const cells = () => board.locator("tbody tr").first().locator("td").allInnerTexts();
    expect(await board.getByRole("status").innerText()).toBe("1–25 of 153 rows");
    for (const [typed, name] of [
      ["soren", "Søren"],
      ["lukasz", "Łukasz"],
      ["strasse", "Straße"],
    ]) {
      await board.getByLabel("Filter").fill(typed);
      expect((await cells())[1]).toBe(name);
    }
    await board.getByLabel("Filter").fill("120 player30");
    await page.reload();
    expect((await cells()).slice(0, 3)).toEqual(["120", "player30", "33"]);
    expect(await status(page)).toBe("1–25 of 153 rows");
    await board.locator("[data-input]").click();
    expect(await part(page, "answer")).toContain("Score 33");
  });

  test("the cubes' page says what a power is, and shows each game's", async () => {
    const page = await open(
      pageOf({ "a.txt": "Game 1: 7 red, 11 green, 13 blue" }, "show a.txt -p cubes --html"),
    );
    expect(await page.locator(".lead").innerText()).toContain("power is its largest red, green and blue");
    expect(await page.locator("figure svg text").allTextContents()).toEqual(
      expect.arrayContaining(["power", "1,001"]),
    );
  });

  test("a dish opens from the table, with the run's spins", async () => {
    const dish = [".O..#O", ".#.O.#", "O.O.O.", "...OOO", "..#OO.", ".#..O."];
    const page = await open(
      pageOf({ "a.txt": dish.join("\n") }, "score a.txt -p dish --spins 1e18 --report"),
    );
    expect(await page.getByRole("img", { name: /Histogram: Part [12]/ }).count()).toBe(2);
    const [part2] = await column(page, 4);
    await press(page, "a.txt");
    expect(await part(page, "answer")).toContain(`${part2} after 1,000,000,000,000,000,000 spins`);
  });

  test("a puzzle without a replay has a picture that fits a phone", async () => {
    const page = await open(pageOf({ "a.txt": "119\n919\n911\n" }, "show a.txt -p route --html"), PHONE);
    await expectNoSidewaysScroll(page);
    expect(await page.locator(".lead").innerText()).toContain("the cheapest route costs 4");
    expect(
      await page
        .locator(".route")
        .first()
        .evaluate((path) => getComputedStyle(path).fill),
    ).toBe("none");
  });

  test("the judge's report gives points by group, and tells namesakes and their counterexamples apart", async () => {
    const suite = [
      ["bare", "S.", "exits"],
      ["one ore", "S*", "exits"],
      ["trapped", "#S#", "loops"],
    ];
    const files = {
      "suite.jsonl": suite
        .map(([id, row, group]) => `${JSON.stringify({ id, rows: [row], group })}\n`)
        .join(""),
      "class/Ada_1_assignsubmission_file/a.js":
        'function oreRun([row]) { return row.endsWith("#") ? -1 : row.split("*").length - 1; }',
      "class/Sam Lee_2_assignsubmission_file/a.js": `function oreRun() { console.log(${JSON.stringify(MARKUP)}); return 0; }`,
      "class/Sam Lee_3_assignsubmission_file/a.js":
        'function oreRun([row]) { return row.split("*").length - 1; }',
      "class/<img src=x>_4_assignsubmission_file/a.js": "function oreRun( {",
    };
    const page = await open(
      pageOf(files, "judge class --suite suite.jsonl --points 10 -w 1 --report"),
      PHONE,
    );
    await expectNoSidewaysScroll(page);
    expect(await tilesOf(page)).toMatchObject({ submissions: "4", accepted: "1", "mean points": "5" });
    const figure = (title) => page.locator("figure", { hasText: title }).innerText();
    expect(await figure("Verdicts")).toMatch(/wrong-answer\s+2 50%/);
    expect(await figure("Points by group")).toMatch(
      /exits \(2 with full points\)\s+3.33 of 5\s+loops \(1 with full points\)\s+1.67 of 5/,
    );
    expect(await page.getByRole("region", { name: "To look at" }).first().innerText()).toMatch(
      /1\s+it does not compile here\s+<img src=x> \(4\)/,
    );
    const cases = page.getByRole("region", { name: "Cases that fail most" }).locator("article");
    expect(await cases.allInnerTexts()).toEqual([
      expect.stringMatching(/Failed by 2\s.*trapped/s),
      expect.stringMatching(/Failed by 1\s.*one ore/s),
    ]);

    expect(await column(page, 1)).toEqual(["<img src=x>", "Ada", "Sam Lee (2)", "Sam Lee (3)"]);
    expect(await page.locator("tr", { hasText: "Sam Lee (3)" }).innerText()).toContain("loops 0 of 5");
    expect(await page.locator("article", { hasText: "Sam Lee (2)" }).locator("pre").textContent()).toContain(
      MARKUP,
    );
    await press(page, "Replay Sam Lee (2)");
    expect(await replayHeading(page)).toMatch(/^Sam Lee \(2\)\s+Expected 1, got 0/);
    expect(await part(page, "answer")).toContain("Score 1");
    await press(page, "Close");
    await closed(page);
  });

  test("the judge's report draws and spells out the counterexample of a puzzle without a replay", async () => {
    const files = {
      "suite.jsonl": jsonLines({
        one: ["Game 1: 2 red, 1 green, 1 blue"],
        two: ["Game 2: 13 red, 1 green, 1 blue"],
      }),
      "class/ada.js": `const games = require("fs").readFileSync(0, "utf8").trim().split("\\n");
        console.log(games.length, games.length);`,
    };
    const page = await open(pageOf(files, "judge class -p cubes --suite suite.jsonl -w 1 --report"));
    const card = page.getByRole("region", { name: "Counterexamples" }).locator("article");
    expect(await card.locator("svg .red").count()).toBeGreaterThan(0);
    expect(await card.textContent()).toMatch(
      /Expected \d+ \d+, got.*The game list as text.*Game \d+: \d+ red/s,
    );
  });

  test("a user's puzzle brings its own style and replay", async () => {
    const files = {
      "walk.ts": `import script from "./replay.ts?embed";
        const view = () => ({ sentence: "", lines: () => [], picture: () => ({ sentence: "", panels: [], keys: [] }) });
        export default { name: "walk", noun: "lane", answers: ["length"], solve: ([row]) => ({ length: row.length }),
          drawing: { view, style: ".walker { r: 7px; fill: var(--blue) }", replay: { script } } };`,
      "replay.ts": `import { html } from "@orecart/core/puzzle";
        function open([row], options, known) {
          let at = 0;
          return { last: row.length - 1, unit: "pace", seek: (step) => { at = step; }, headline: known ? "Known" : row, sentences: [],
            ground: { width: 20 * row.length, height: 20, body: html\`\` },
            layers: [() => html\`<circle class="walker" cx="\${20 * at + 10}" cy="10"/>\`] };
        }
        globalThis.replayer = { open, read: (text) => [text] };`,
      "a.txt": "....",
    };
    const page = await open(pageOf(files, "show a.txt -p ./walk.ts --html"));
    await page.keyboard.press("ArrowLeft");
    expect([await part(page, "answer"), await page.locator(".counter").innerText()]).toEqual([
      "Known",
      "pace 2 of 3",
    ]);
    expect(await page.locator(".walker").evaluate((circle) => circle.getBBox().x)).toBe(43);
    await page.getByLabel("The lane as text").fill("..");
    expect([await page.locator("h1").innerText(), await part(page, "answer")]).toEqual(["Edited lane", ".."]);
  });
});

inEachBrowser("a report's address", () => {
  const before = { b: ["S*"], c: ["S**"], ragged: ["S.", "."] };
  const report = (inputs) => pageOf({ "a.jsonl": jsonLines(inputs) }, "score a.jsonl --report");

  test("holds names, so it shows the same when the report is written again", async () => {
    const page = await open(report(before));
    await press(page, "List them in the table");
    await press(page, "Replay a.jsonl#c");
    await rewrite(page, report({ slip: ["Sx"], a: ["S***"], ...before }));
    expect([await replayHeading(page), await column(page, 1)]).toEqual([
      expect.stringMatching(/^a.jsonl#c\s*$/),
      ["a.jsonl#ragged"],
    ]);
    await rewrite(page, report({ b: before.b }));
    expect(await page.locator("main > [role=status]").innerText()).toContain("no floor called a.jsonl#c");
    expect(await column(page, 1)).toEqual(["a.jsonl#b"]);
  });
});
