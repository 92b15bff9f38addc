/**
 * Makes one script of a user's trusted file and the files that it imports. Packages are left where they are.
 * The script has no import or export left, so it can run as the body of a function: there a plain script stays
 * sloppy, and an `await` may still stand at the top level.
 */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, extname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { decodeText } from "@orecart/core/text";
import { causeOf } from "@orecart/messages";
import type { BuildFailure, Loader, Plugin } from "esbuild";
import { type Bundle, HOST } from "./run.ts";

const CORE = /^@orecart\/core(?:\/(\w+))?$/;
const KNOWS_ITS_PLACE = /\b(?:__dirname|__filename|import\.meta)\b/;

/** Each app's build holds a copy of core beside this code, so it is found however Orecart was installed. */
function corePath(specifier: string): string | undefined {
  const name = CORE.exec(specifier)?.[1] ?? "index";
  const path = fileURLToPath(new URL(`./core/${name}.js`, import.meta.url));
  return existsSync(path) ? path : undefined;
}

const coreForPages: Plugin = {
  name: "core",
  setup: (build) => build.onResolve({ filter: CORE }, ({ path }) => ({ path: corePath(path) })),
};

const packagesInPlace = (core: Set<string>): Plugin => ({
  name: "packages",
  setup(build) {
    build.onResolve(
      { filter: /^[^./]/, namespace: "file" },
      async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === HOST) return undefined;
        const own = isBuiltin(path) ? path : CORE.test(path) ? corePath(path) : undefined;
        if (own && CORE.test(path)) core.add(own);
        if (own) return { path: own, namespace: "package" };
        const found = await build.resolve(path, { kind, resolveDir, pluginData: HOST });
        return /[\\/]node_modules[\\/]/.test(found.path)
          ? { path: found.path, namespace: "package" }
          : undefined;
      },
    );
    build.onLoad({ filter: /./, namespace: "package" }, ({ path }) => ({
      contents: `module.exports = ${HOST}.require(${JSON.stringify(path)});`,
    }));
  },
});

/** `declared` names what the file may define without exporting it. Any failure is an Error of one line. */
export async function bundleFile(file: string, declared: readonly string[] = []): Promise<Bundle> {
  const { build, transform } = await import("esbuild");
  const { embedForEsbuild } = await import("./embed.ts");
  const sources = new Map<string, string>();
  const core = new Set<string>();

  const ownFiles = (entry: string): Plugin => ({
    name: "own-files",
    setup({ onLoad }) {
      onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
        let contents = decodeText(readFileSync(path)).replace(/\r+\n?/g, "\n");
        sources.set(path, contents);
        const loader = loaderOf(path);
        if (loader !== "json" && KNOWS_ITS_PLACE.test(contents)) {
          contents = (await transform(contents, { loader, sourcefile: path, define: placeOf(path) })).code;
        }
        if (path !== entry) return { contents, loader };
        const names = declared.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`);
        return {
          contents: names.length > 0 ? `${contents}\n;${HOST}.declared = { ${names} };` : contents,
          loader,
        };
      });
    },
  });

  try {
    const entry = realpathSync(file);
    const { outputFiles } = await build({
      stdin: {
        contents: `import * as all from ${JSON.stringify(entry)}; ${HOST}.exported = all;`,
        resolveDir: dirname(entry),
      },
      bundle: true,
      format: "esm",
      platform: "node",
      target: "node20",
      write: false,
      logLevel: "silent",
      plugins: [embedForEsbuild(coreForPages), packagesInPlace(core), ownFiles(entry)],
    });
    const digest = createHash("sha256")
      .update(JSON.stringify([...sources.values()].sort()))
      .digest("hex");
    return { file: entry, sources: [...sources.keys()], code: outputFiles[0].text, core: [...core], digest };
  } catch (error) {
    throw new Error(describeFailure(error));
  }
}

function loaderOf(path: string): Loader {
  const ending = extname(path).slice(1);
  // Types are stripped from JavaScript too, as the judge does.
  return ending === "json" || ending === "tsx" || ending === "jsx" ? ending : "ts";
}

function placeOf(path: string): Record<string, string> {
  const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
  return {
    __filename: JSON.stringify(path),
    __dirname: JSON.stringify(dirname(path)),
    "import.meta": JSON.stringify(meta),
  };
}

function describeFailure(error: unknown): string {
  const [first] = (error as Partial<BuildFailure>).errors ?? [];
  if (!first) return causeOf(error);
  if (first.detail) return describeFailure(first.detail);
  const { location, text } = first;
  return location && location.file !== "<stdin>"
    ? `${relative(".", location.file)}:${location.line}: ${text}`
    : text;
}
