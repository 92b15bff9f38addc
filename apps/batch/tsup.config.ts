// Scoring one file must take little longer than starting Node, which rules out a graph of ES modules.
// So the program is one CommonJS file, in which each dynamic import is evaluated only when it is reached.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { defineConfig } from "tsup";
import { appBuild } from "../../tsup.app.ts";

const app = appBuild();

// Each is a file of its own, so that a run that asks for no picture does not even read them.
const reportEntries = ["terminal", "svg", "replay", "score", "judge", "text"].map((name) => [
  `report-${name}`,
  `../../packages/report/src/${name}/index.ts`,
]);

export default defineConfig({
  ...app,
  entry: {
    ...(app.entry as Record<string, string>),
    main: "src/main.ts",
    ...Object.fromEntries(reportEntries),
  },
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  shims: true,
  splitting: false,
  noExternal: ["commander"],
  esbuildOptions(options) {
    options.supported = { ...options.supported, "dynamic-import": false };
  },
  esbuildPlugins: [
    ...(app.esbuildPlugins ?? []),
    {
      name: "report-files",
      setup(build) {
        build.onResolve({ filter: /^@orecart\/report\// }, ({ path }) => ({
          path: `./report-${basename(path)}.js`,
          external: true,
        }));
      },
    },
    {
      // commander loads node:child_process, and with it all of networking, for a feature that we do not use.
      name: "lazy-child-process",
      setup(build) {
        build.onLoad({ filter: /commander[\\/]lib[\\/]command\.js$/ }, async ({ path }) => ({
          contents: (await readFile(path, "utf8")).replace(
            "require('node:child_process')",
            "{ spawn: (...args) => $&.spawn(...args) }",
          ),
        }));
      },
    },
  ],
  async onSuccess() {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    copyFileSync("node_modules/commander/LICENSE", "dist/commander.LICENSE");
    cacheBytecode();
  },
});

/** Scores a floor first, so that the functions that this needs are compiled too. See src/cli.ts. */
function cacheBytecode(): void {
  const code = `const { script } = require("./cli.js");
    process.on("exit", () => require("node:fs").writeFileSync("main.cache", script.createCachedData()));`;
  writeFileSync("dist/floor.txt", "S*\\\n#T/\n");
  execFileSync(process.execPath, ["-e", code, "score", "floor.txt"], { cwd: "dist", stdio: "pipe" });
  rmSync("dist/floor.txt");
}
