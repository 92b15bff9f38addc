import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { inChromium, open } from "../../../packages/report/test/browser.ts";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

inChromium("orecart-bench --report", () => {
  test("charts the run that --json saves", async () => {
    const cwd = mkdtempSync(join(tmpdir(), "orecart-bench-"));
    onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    const what = "--quick --rounds 2 --strategy brent,floyd --workload mappings,mappings-10,mappings-18";
    const args = `${what} --json a.json --report a.html --svg a.svg`.split(" ");
    expect(spawnSync(process.execPath, [CLI, ...args], { cwd }).status).toBe(0);

    const page = await open(read("a.html"));
    const dots = (name) => page.getByRole("img", { name }).locator("circle").count();
    expect(
      await Promise.all(["Times on mappings", "memory on mappings", "mappings: time"].map(dots)),
    ).toEqual([2, 2, 4]);
    expect(await page.getByRole("region", { name: "Method" }).innerText()).toContain(
      JSON.parse(read("a.json")).machine.cpu,
    );
    expect(await (await open(read("a.svg"))).locator("circle").count()).toBe(2);
  });
});
