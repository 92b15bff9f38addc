import { expect, test } from "vitest";
import { LONG } from "../../../packages/puzzles/test/floors.ts";
import {
  expectNoSidewaysScroll,
  inChromium,
  MARKUP,
  open,
  PHONE,
  tilesOf,
} from "../../../packages/report/test/browser.ts";
import { parseCsv, workspace } from "./cli.ts";

const jsonLines = (floors) =>
  Object.entries(floors)
    .map(([id, rows]) => `${JSON.stringify({ id, rows })}\n`)
    .join("");
const FLOORS = jsonLines({
  two: ["S**"],
  ten: ["S**********"],
  trapped: ["#S*#"],
  long: LONG,
  [MARKUP]: ["S<"],
  slip: ["Sx"],
  ragged: ["S.", "."],
});
const column = (page, index) => page.locator(`#table tbody td:nth-child(${index})`).allInnerTexts();

test("leaves the rows as they are, and does not score its own page", () => {
  const { run } = workspace({ "in/a.jsonl": FLOORS });
  const { stdout } = run(["score", "in"]);
  for (let again = 0; again < 2; again++) {
    expect(run(["score", "in", "--report", "in/a.html"])).toMatchObject({ status: 1, stdout });
  }
});

test.each([
  [["--report", "no/a.html"], "cannot write no/a.html"],
  [["--report", "a.jsonl"], "both an input and the output"],
  [["--report", "a.csv", "--out", "a.csv"], "--report and --out both lead to a.csv"],
  [["--report", "-"], "both lead to standard output"],
])("refuses %j before any work", (flags, message) => {
  const { run } = workspace({ "a.jsonl": FLOORS });
  expect(run(["score", "a.jsonl", ...flags])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("pictures a longest run whose floor is too large to keep, unless it came through a pipe", () => {
  const input = Array(200).fill("S".padEnd(200, ".")).join("\n").replace(/\nS/g, "\n.");
  const { run, read } = workspace({ "a.txt": input });
  run(["score", "a.txt", "--report", "a.html"]);
  expect(read("a.html")).toContain('aria-label="Replay a.txt"');
  run(["score", "-", "--report", "a.html"], { input });
  expect(read("a.html")).toContain("does not hold its floor");
});

test("loads no picture code unless it is asked for a picture", () => {
  const { run } = workspace({
    "a.txt": "S*",
    "loaded.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
    "hooks.mjs": `import { writeSync } from "node:fs";
      export const load = (url, context, next) => (writeSync(2, url + "\\n"), next(url, context));`,
  });
  const loaded = (...args) => run(args, { env: { NODE_OPTIONS: "--import ./loaded.mjs" } }).stderr;
  expect(loaded("score", "a.txt", "--report", "a.html")).toMatch(/drawing-.*linkedom/s);
  expect(loaded("score", "a.txt")).not.toMatch(/drawing-|linkedom|esbuild/);
  expect(loaded("show", "a.txt", "--html", "a.html")).not.toMatch(/linkedom/);
});

test("writes the same page after a full disk and --resume", () => {
  const { run, shell, read } = workspace();
  run(["generate", "--count", "15000", "--kind", "walled", "--out", "a.jsonl"]);
  const score = (name) => `orecart score a.jsonl --out ${name}.csv --report ${name}.html`;
  shell(score("whole"));
  expect(shell(`ulimit -f 1500; ${score("cut")}`).status).not.toBe(0);
  expect(shell(`${score("cut")} --resume`).stderr).toContain("resumed");
  expect(read("cut.html") === read("whole.html")).toBe(true);
});

inChromium("score --report", () => {
  const report = (files, ...args) => {
    const { run, read } = workspace(files);
    run(["score", ...args, "--report", "a.html"]);
    return read("a.html");
  };

  test("gives the totals, the longest run and the problems by cause, on a phone too", async () => {
    const page = await open(report({ "a.jsonl": FLOORS }, "a.jsonl"), PHONE);
    await expectNoSidewaysScroll(page);
    expect(await tilesOf(page)).toEqual({ inputs: "7", ok: "4", invalid: "3", leave: "3", loop: "1" });
    expect(await page.getByRole("img", { name: "Histogram: Score" }).locator("rect").count()).toBe(3);
    expect(await page.locator("article").first().innerText()).toMatch(/17,479 steps\s+a.jsonl#long/);
    expect(await page.locator(".causes summary").allInnerTexts()).toEqual([
      "2 invalid a character that is not a square",
      "1 invalid rows of different lengths",
    ]);
    expect(await page.locator(".causes li").first().innerText()).toContain(MARKUP);
    await page.getByRole("button", { name: "Replay a.jsonl#long" }).click();
    expect(await page.locator("dialog [data-part=answer]").innerText()).toContain("17,479 steps");
  });

  test("sorts and filters the table, and opens a floor from it by keyboard", async () => {
    const page = await open(report({ "a.jsonl": FLOORS }, "a.jsonl"));
    expect(await column(page, 1)).toContain(`a.jsonl#${MARKUP}`);
    const score = page.getByRole("button", { name: /^score/ });
    await score.click();
    expect(await column(page, 3)).toEqual(["10", "2", "0", "-1", "", "", ""]);
    await score.press("Enter");
    expect(await column(page, 3)).toEqual(["-1", "0", "2", "10", "", "", ""]);
    await page.getByLabel("Show one status").selectOption("ok");
    await page.getByLabel("Filter").fill("#T");
    expect(await column(page, 1)).toEqual(["a.jsonl#trapped", "a.jsonl#two", "a.jsonl#ten"]);

    await page.locator("#table tbody button").first().press("Enter");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    expect(await page.locator("dialog [data-part=now]").innerText()).toMatch(/1 of 4.*takes ore/s);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await page.locator(":focus").innerText()).toBe("a.jsonl#trapped");
  });

  test("keeps exact totals and a rare problem when it samples", async () => {
    const { run, read, write } = workspace();
    run(["generate", "--count", "25000", "--out", "a.jsonl"]);
    write("a.jsonl", `${read("a.jsonl")}["S"]\n["SS"]\n`);
    run(["score", "a.jsonl", "--out", "a.csv", "--report", "a.html"]);
    const loops = parseCsv(read("a.csv")).filter((row) => row.score === "-1").length;
    const page = await open(read("a.html"));
    expect(await tilesOf(page)).toMatchObject({
      inputs: "25,002",
      invalid: "1",
      loop: loops.toLocaleString("en"),
    });
    expect(await page.getByRole("region", { name: "Results" }).innerText()).toContain(
      "1 in every 4 of the 25,001",
    );
    await page.getByRole("button", { name: "Next" }).click();
    expect(await page.locator("#table [role=status]").innerText()).toBe("26–50 of 6,252 rows");
    await page.getByLabel("Show one status").selectOption("invalid");
    expect(await column(page, 1)).toEqual(["a.jsonl#25002"]);
  });

  test("lists what --expect found", async () => {
    const files = { "in/a": "S*", "in/b": "S*", "e.csv": "file,score\nin/a,1\nin/b,2\nin/c,3\n" };
    const page = await open(report(files, "in", "--expect", "e.csv"));
    expect(await tilesOf(page)).toMatchObject({ inputs: "2", "as expected": "1" });
    expect(await page.locator(".causes summary").allInnerTexts()).toEqual([
      "1 mismatch differs from the expected answer",
      "1 mismatch expected, but not among the inputs",
    ]);
  });

  test.each(["dish", "cubes", "route"])("reports on and pictures the %s puzzle", async (puzzle) => {
    const { run, read } = workspace();
    run(["generate", "--puzzle", puzzle, "--count", "3", "--out", "in"]);
    const { rows } = run(["score", "in", "--puzzle", puzzle, "--report", "a.html"]);
    const page = await open(read("a.html"));
    expect(await page.getByRole("img", { name: /Histogram: Part [12]/ }).count()).toBe(2);
    expect(await column(page, 4)).toEqual(rows.map((row) => Number(row.part2).toLocaleString("en")));

    run(["show", rows[0].file, "--puzzle", puzzle, "--html", "b.html", "--svg", "b.svg"]);
    const part2 = Number(rows[0].part2).toLocaleString("en");
    const picture = await open(read("b.html"), PHONE);
    await expectNoSidewaysScroll(picture);
    expect(await picture.locator(".lead").innerText()).toContain(part2);
    expect(await (await open(read("b.svg"))).locator("desc").textContent()).toContain(part2);
  });
});
