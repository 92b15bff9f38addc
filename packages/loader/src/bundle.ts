/** Makes one script of a user's trusted file and the files that it imports. Packages are left where they are. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { decodeText } from "@orecart/core/text";
import { causeOf } from "@orecart/messages";
import type { BuildFailure, Loader, Plugin } from "esbuild";
import { transform } from "esbuild";
import { bundleForPage, embedForEsbuild } from "./embed.ts";
import { declaration, HOST } from "./guest.ts";
import type { Bundle } from "./run.ts";
import { buildScript, hostModule, loaderOf, withPlainLineEnds } from "./script.ts";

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
      contents: hostModule("require", path),
    }));
  },
});

export async function bundleTrusted(file: string, declared: readonly string[]): Promise<Bundle> {
  const sources = new Map<string, string>();
  const core = new Set<string>();

  const ownFiles = (entry: string): Plugin => ({
    name: "own-files",
    setup({ onLoad }) {
      onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
        let { contents, loader } = readSource(path);
        sources.set(path, contents);
        const names = path === entry ? notImported(declared, contents) : [];
        if (loader !== "json" && KNOWS_ITS_PLACE.test(contents)) {
          contents = (await transform(contents, { loader, sourcefile: path, define: placeOf(path) })).code;
        }
        return {
          contents: names.length > 0 ? `${contents}\n;${names.map(declaration).join("")}` : contents,
          loader,
        };
      });
    },
  });

  try {
    const entry = realpathSync(file);
    const { outputFiles } = await buildScript({
      entry,
      resolveDir: dirname(entry),
      target: "node20",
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

/** A script for a browser, packages and all, that sets `globalName` to what the file exports. */
export async function bundleForBrowser(file: string, globalName: string): Promise<string> {
  const ownFiles: Plugin = {
    name: "own-files",
    setup({ onLoad, onResolve }) {
      onResolve({ filter: /./ }, ({ path }) =>
        isBuiltin(path)
          ? { errors: [{ text: `it imports ${path}, which a browser does not have` }] }
          : undefined,
      );
      onLoad({ filter: /./, namespace: "file" }, ({ path }) => readSource(path));
    },
  };
  try {
    return await bundleForPage(file, {
      globalName,
      plugins: [embedForEsbuild(coreForPages), coreForPages, ownFiles],
    });
  } catch (error) {
    throw new Error(describeFailure(error));
  }
}

function readSource(path: string): { contents: string; loader: Loader } {
  // TypeScript is often saved as .js.
  const loader = loaderOf(path) === "js" ? "ts" : loaderOf(path);
  return { contents: withPlainLineEnds(decodeText(readFileSync(path))), loader };
}

/** A file that imports the library's `oreRun` and exports a wrapper means the wrapper. */
function notImported(names: readonly string[], source: string): string[] {
  const lists = source.matchAll(/\bimport\b([^;"'()]*)\bfrom\b|\{([^{}]*)\}\s*=\s*require\b/g);
  const imported = [...lists].flatMap(([, a, b]) => (a ?? b).match(/[\w$]+(?=\s*(?:[,}]|$))/g) ?? []);
  return names.filter((name) => !imported.includes(name));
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
