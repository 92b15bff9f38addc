import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("it bundles for a browser, and grades a function where there is nothing of Node's", async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("fixtures/in-browser.ts", import.meta.url))],
    bundle: true,
    platform: "browser",
    format: "iife",
    globalName: "page",
    write: false,
    logLevel: "error",
  });
  const page = runInNewContext(`${outputFiles[0].text}; page`, { TextEncoder, TextDecoder });
  const feedback = await page.feedbackOn((rows) => Math.min(2, rows.join("").replaceAll(".", "").length));
  expect(feedback).toMatch(/wrong-answer.*1 of 2 cases[\s\S]*Expected: 3[\s\S]*Got: 2/);
});
