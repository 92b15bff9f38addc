// A published page, as a solver uses it.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import {
  expectNoSidewaysScroll,
  inChromium,
  inEachBrowser,
  MARKUP,
  open,
  PHONE,
  part,
  press,
} from "../../../packages/report/test/browser.ts";
import { workspace } from "./cli.ts";

const BLIND = fileURLToPath(new URL("../../../packages/judge/test/fixtures/blind", import.meta.url));
const LANTERNS = fileURLToPath(new URL("../../../examples/lanterns.ts", import.meta.url));
const blind = (name) => readFileSync(`${BLIND}/${name}`, "utf8");

const pages = new Map();
function published(...flags) {
  if (!pages.has(flags.join())) {
    const { run, read } = workspace();
    expect(run(["publish", "--out", "site", ...flags]).status).toBe(0);
    pages.set(flags.join(), read("site/index.html"));
  }
  return pages.get(flags.join());
}

const editorOf = (page) => page.getByRole("textbox", { name: "Your solution" });
const ended = (page) => page.locator("[data-action=stop][aria-disabled=true]").waitFor({ timeout: 120_000 });

async function paste(page, code) {
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await editorOf(page).evaluate((editor, text) => {
    const clipboardData = { getData: () => text };
    editor.dispatchEvent(
      Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }),
    );
  }, code);
}

/** Returns the line that sums the attempt up. */
async function attempt(page, code) {
  await paste(page, code);
  await page.keyboard.press("Control+Enter");
  await ended(page);
  return part(page, "status");
}

inEachBrowser("a puzzle's page", () => {
  test("leads from a wrong first try, by a named mistake and its replay, to a right one", async () => {
    const page = await open(published());
    expect(
      await attempt(page, `function oreRun(rows) { console.log(${JSON.stringify(MARKUP)}); return 7; }`),
    ).toContain("0 of 7");
    const failure = await page.locator(".tests details[open]").innerText();
    expect(failure).toMatch(/rolls straight out.*Input\s+S\.\*\.\*\s+Expected\s+2\s+Got\s+7/s);
    expect(failure).toContain(MARKUP);

    expect(await attempt(page, blind("wrong-25.ts"))).toMatch(
      /7 of 7 tests passed, but .* acts again after a bounce/,
    );
    expect(await part(page, "verdict")).toMatch(/Expected\s+-1\s+Got\s+0/);
    await page.locator("[data-part=verdict]").getByRole("button", { name: "Replay this floor" }).click();
    expect(await page.locator("dialog textarea").inputValue()).toContain("S\\.\n#/#");
    await press(page, "Close");
    expect(await attempt(page, blind("right-01.ts"))).toBe("Accepted: all 301 cases passed.");
  });

  test.each([
    ["a syntax error", "type A = 1;\n\nfunction oreRun( {"],
    ["a name declared twice", "interface A {}\nlet a;\nlet a;"],
    ["a throw", "enum A { B }\nexport function oreRun(rows: string[]) {\n  return rows[A.B + 9].length;\n}"],
  ])("%s points to its line", async (_, code) => {
    const page = await open(published());
    await attempt(page, code);
    await press(page, "Line 3");
    expect((await page.locator(".cm-activeLine").innerText()).trim()).toBe(code.split("\n")[2].trim());
    expect(await page.locator(".cm-lint-marker-error").count()).toBe(1);
  });

  test("the solver's code reaches no server, no storage and no page", async () => {
    const requests = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    const page = await open(published("-p", LANTERNS), undefined, /127\.0\.0\.1/);
    await attempt(
      page,
      `async function countDark() {
        const url = "http://127.0.0.1:${server.address().port}/";
        const stored = () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("a"), { onsuccess, onerror }));
        const tries = [() => fetch(url), () => import(url), () => importScripts(url), stored, () => localStorage, () => document];
        const results = await Promise.allSettled(tries.map(async (each) => each()));
        console.log(origin, new Set(results.map(({ status }) => status)));
      }`,
    );
    expect(await page.locator(".tests details[open]").innerText()).toContain('null Set {"rejected"}');
    expect(requests).toEqual([]);
  });

  test("endless logging ends with Stop or at a limit, and the next run works", async () => {
    const page = await open(published("-p", LANTERNS));
    const endless = 'function countDark(rows) { while (rows[0] === "..") console.log("again"); return 2; }';
    await paste(page, endless);
    await press(page, "Run");
    await page.locator(".tests details").nth(2).waitFor();
    await press(page, "Stop");
    expect([await part(page, "status"), await part(page, "tests")]).toEqual([
      "Stopped.",
      expect.stringContaining("not run"),
    ]);
    await attempt(page, endless);
    expect(await page.locator(".tests li").last().textContent()).toMatch(
      /still running after 5 seconds.*again.*the rest was dropped/s,
    );
  });

  test("a draft survives a reload, and so does the undoing of Reset", async () => {
    const page = await open(published());
    await paste(page, "// mine");
    await page.reload();
    expect(await editorOf(page).innerText()).toBe("// mine");
    await press(page, "Reset");
    await page.reload();
    expect(await editorOf(page).innerText()).toContain("function oreRun(rows: string[]): number");
    await press(page, "Undo reset");
    expect(await editorOf(page).innerText()).toBe("// mine");
  });

  test("Tab passes through the editor, and indents only after typing and until Escape", async () => {
    const page = await open(published());
    const focused = () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return focused();
    };
    await page.locator("[data-action=run]").focus();
    expect(await type("Shift+Tab")).toBe("Your solution");
    expect(await type("Tab")).toBe("Run");
    expect(await type("Shift+Tab", "a", "Tab")).toBe("Your solution");
    expect(await type("Escape", "Tab")).toBe("Run");
  });

  test("an input of the solver's own is checked where the page can, and all of it fits a phone", async () => {
    const tryOwn = async (page, noun, text) => {
      await page.getByLabel(`Your own ${noun}`).fill(text);
      await press(page, `Try this ${noun}`);
      await ended(page);
      return part(page, "status");
    };
    const cart = await open(published(), PHONE);
    await attempt(cart, blind("wrong-01.ts"));
    expect(await tryOwn(cart, "floor", " S**\n")).toBe("On your floor, it returned 2, which is right.");
    await expectNoSidewaysScroll(cart);
    expect(await tryOwn(cart, "floor", "S?")).toMatch(/not run: line 1, column 2/);
    const lanterns = await open(published("-p", LANTERNS));
    expect(await tryOwn(lanterns, "cave", "...")).toBe("On your cave, it returned 0.");
  });
});

inChromium("a puzzle's page and the judge", () => {
  test("agree on the verdict and the mistake of all 40 blind solutions", { timeout: 600_000 }, async () => {
    const names = readdirSync(BLIND).filter((name) => name.endsWith(".ts"));
    const { rows } = workspace().run(["judge", ...names.map((name) => `${BLIND}/${name}`), "--function"]);
    const page = await open(published());
    const shown = [];
    for (const name of names) {
      await attempt(page, blind(name));
      const [mistake = ""] = await page.locator("[data-part=mistake]").allInnerTexts();
      shown.push([name, await page.locator("[data-part=verdict]").getAttribute("data-verdict"), mistake]);
    }
    expect(shown).toHaveLength(40);
    expect(shown).toEqual(rows.map(({ learner, verdict, mistake }) => [`${learner}.ts`, verdict, mistake]));
  });

  test("agree on a saved solution to a puzzle that names no function", async () => {
    const page = await open(published("-p", "cubes"));
    const code = `export function solve(rows: string[]) {
      const most = (row: string, colour: string) => Math.max(0, ...(row.match(RegExp("\\\\d+(?= " + colour + ")", "g")) ?? []).map(Number));
      const games = rows.map((row) => [parseInt(row.slice(5)), ...["red", "green", "blue"].map((colour) => most(row, colour))]);
      const sum = (of) => games.reduce((total, game) => total + of(...game), 0);
      return { part1: sum((id, r, g, b) => (r < 13 && g < 14 && b < 15 ? id : 0)), part2: sum((_, r, g, b) => r * g * b) };
    }`;
    expect(await attempt(page, code)).toContain("Accepted");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    const { run, path } = workspace();
    await download.saveAs(path(download.suggestedFilename()));
    expect(run(["judge", "solve.ts", "-p", "cubes", "--function"]).rows[0].verdict).toBe("accepted");
  });

  test("a user's puzzle names its mistakes only when it is revealed", async () => {
    const rowsOnly =
      'const countDark = (rows) => rows.flatMap((row) => row.split("#")).filter((run) => !run.includes("L")).join("").length;';
    expect(await attempt(await open(published("-p", LANTERNS)), rowsOnly)).toBe("1 of 4 tests passed.");
    expect(await attempt(await open(published("-p", LANTERNS, "--reveal")), rowsOnly)).toContain(
      "light runs only along rows",
    );
  });

  test("a test that fails only after others says so, and standard output is logged", async () => {
    const page = await open(published("-p", LANTERNS));
    await attempt(
      page,
      'let calls = 0; function countDark() { process.stdout.write("hello"); return 2 + calls++; }',
    );
    expect(await page.locator(".tests details[open]").innerText()).toMatch(/passes this test alone.*hello/s);
  });

  test("an answer that only the puzzle's own check could accept is not called wrong", async () => {
    const { path } = workspace({
      "p.ts":
        'export default { name: "any", answers: ["pick"], solve: ([row]) => ({ pick: row[0] }), accepts: ({ pick }, _, [row]) => row.includes(pick), cases: [{ id: "a", rows: ["xy"], sample: true }] };',
    });
    const page = await open(published("-p", path("p.ts")));
    expect(await attempt(page, "const solve = ([row]) => row[1];")).toContain("may be right");
  });
});
