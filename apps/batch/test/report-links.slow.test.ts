// Links into a report, and what a report says of the rows that it cannot show.
import { expect, test } from "vitest";
import { inChromium, open, part, press, rewrite } from "../../../packages/report/test/browser.ts";
import { lacks } from "../../../packages/sandbox/test/machine.ts";
import { workspace } from "./cli.ts";
import { EXAMPLES } from "./solutions.ts";

const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const names = (page) => page.locator("#table tbody td:first-child").allInnerTexts();
const held = (page) =>
  page.evaluate(() => JSON.parse(document.querySelector("#data").textContent).inputs.map(({ name }) => name));

function pageOf(files, command) {
  const { run, read } = workspace(files);
  const { stderr, status } = run(`${command} --report a.html`.split(" "));
  expect(status, stderr).toBeLessThan(2);
  return read("a.html");
}

const floors = (count, name, rows) =>
  Array.from({ length: count }, (_, index) => ({ id: name + index, rows }));
const SUITE = lines([
  { id: "ore", rows: ["S*"] },
  { id: "trapped", rows: ["#S#"] },
]);
const answering = (value) => `function oreRun(rows) { return rows.length * ${value}; }`;

inChromium("a report's links", () => {
  test("those to a sample's floors outlast a new floor that comes first", async () => {
    const all = floors(12_000, "floor", ["S*"]);
    const page = await open(pageOf({ "a.jsonl": lines(all) }, "score a.jsonl"));
    const before = await held(page);
    await rewrite(page, pageOf({ "a.jsonl": lines([{ id: "new", rows: ["S"] }, ...all]) }, "score a.jsonl"));
    const after = new Set(await held(page));
    expect(before.length).toBeGreaterThanOrEqual(10_000);
    expect(before.filter((name) => !after.has(name)).length).toBeLessThanOrEqual(2);
  });

  test("large floors give way to small ones, and say how to show them", async () => {
    const large = ["S", ...Array(129).fill("")].map((row) => row.padEnd(130, "."));
    const files = {
      "a.jsonl": lines([...floors(250, "it's\t  large ", large), ...floors(3000, "small", ["S*"])]),
    };
    const page = await open(pageOf(files, "score a.jsonl --max-steps 500"));
    expect((await held(page)).filter((name) => name.includes("small"))).toHaveLength(3000);
    await page.getByLabel("Filter").fill("large 249");
    await page.locator("#table summary").click();
    expect(await page.locator("#table code").innerText()).toBe(
      "orecart show 'a.jsonl#it'\\''s\\x09  large 249' --max-steps 500",
    );
  });

  test("one to a cause outlasts another size, and a lost one is explained", async () => {
    const report = (files) => pageOf({ "in/ok.txt": "S", ...files }, "score in --max-file-size 10");
    const page = await open(report({ "in/a.txt": "S".repeat(20) }));
    await press(page, "List them in the table");
    await rewrite(page, report({ "in/a.txt": "S".repeat(20), "in/b.txt": "S".repeat(30) }));
    expect(await names(page)).toEqual(["in/a.txt", "in/b.txt"]);
    await rewrite(page, report({}));
    expect(await part(page, "not-offered")).toContain("which no row here has");
  });

  test("one to a record outlasts its learner's second record", async () => {
    const report = (records) =>
      pageOf(
        { "s.jsonl": SUITE, "e.jsonl": lines(records) },
        "judge e.jsonl --suite s.jsonl --function -w 1",
      );
    const first = { id: "b", user: "ada", language: "js", source: answering(7) };
    const page = await open(report([first]));
    await press(page, "Replay ada");
    await rewrite(page, report([{ ...first, id: "a", source: answering(8) }, first]));
    expect(await page.locator("dialog header").innerText()).toContain("got 7");
  });

  test("a group that is wrong in the same way lists its learners", async () => {
    const files = {
      "s.jsonl": SUITE,
      "c/ada.js": answering(7),
      "c/bo.js": answering(8),
      "c/cy.js": answering("(3 + 4)"),
    };
    const page = await open(pageOf(files, "judge c --suite s.jsonl --function -w 1"));
    expect(await page.locator(".lead").innerText()).toContain("Judged as the cart puzzle");
    await page.locator("[data-filter]").click();
    expect(await names(page)).toEqual(["ada", "cy"]);
  });

  test.skipIf(lacks(["node"]))("a package's report names its problem", async () => {
    const { run, read } = workspace({ "c/ada.js": "console.log(0)" });
    run(["judge", "c", "--puzzle", `${EXAMPLES}/stretch`, "--report", "a.html"]);
    const page = await open(read("a.html"));
    expect(await page.locator(".lead").innerText()).toContain("the problem “The richest stretch”");
  });

  test("a contestant with no rank is told why, and rows for missing files are counted once", async () => {
    const files = {
      "c/ada/a.txt": "S*",
      "c/bo/a.txt": "#S#",
      "c/cy/a.txt": "x",
      "e.csv": "file,score\nc/gone.txt,1\n",
    };
    const page = await open(pageOf(files, "score c --leaderboard b.csv --rank steps --expect e.csv"));
    expect(await page.locator("#board td:last-child").allInnerTexts()).toEqual([
      "",
      "no entry has a value for steps",
      "every entry was refused",
    ]);
    expect(await page.getByRole("region", { name: "Results" }).innerText()).toMatch(
      /All 4 rows.*1 row for.*of 4 rows/s,
    );
  });

  test("no bar covers a count of cubes", async () => {
    const { run, read } = workspace({ "a.txt": "Game 12345: 3400 red, 123456 green, 9999 blue" });
    run("show a.txt -p cubes --html a.html".split(" "));
    const page = await open(read("a.html"));
    const boxes = await page
      .locator("figure svg :is(text, .red, .green, .blue)")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    expect(boxes.length).toBeGreaterThan(10);
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  });
});

test("the judge's help lists only the flags that change the chosen puzzle's answers", () => {
  const help = (...args) => workspace().run(["judge", ...args, "--help"]).stdout;
  expect(help()).not.toMatch(/--strategy|--spins|--bag/);
  expect(help("-p", "dish").match(/--strategy|--spins|--bag/g)).toEqual(["--spins"]);
});
