/**
 * `import text from "./file?embed"` gives a script or a style sheet, bundled for the browser, as a string.
 * So a page needs no file beside it. Orecart's own build and a user's puzzle both get it from here.
 * With `?raw`, as in Vite, a file in any language is given as it stands.
 */
import { readFile } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { build, type Plugin } from "esbuild";

const SUFFIX = /\?embed$/;
const EITHER_SUFFIX = /\?(?:embed|raw)$/;

async function bundle(path: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "safari16"],
    write: false,
    logLevel: "silent",
    plugins,
  });
  return outputFiles[0].text.trim();
}

export const embedForEsbuild = (...plugins: Plugin[]): Plugin => ({
  name: "embed",
  setup(build) {
    // The added ending keeps other plugins from taking a style sheet for their own.
    build.onResolve({ filter: EITHER_SUFFIX }, ({ path, resolveDir }) => ({
      path: `${relative(".", resolve(resolveDir, path))}.txt`,
      namespace: "embed",
      pluginData: { file: resolve(resolveDir, path.replace(EITHER_SUFFIX, "")), isRaw: !SUFFIX.test(path) },
    }));
    build.onLoad({ filter: /./, namespace: "embed" }, async ({ pluginData: { file, isRaw } }) => ({
      contents: await (isRaw ? readFile(file) : bundle(file, plugins)),
      loader: "text",
    }));
  },
});

export const embedForVite = {
  name: "embed",
  enforce: "pre" as const,
  resolveId: (id: string, importer = "") =>
    SUFFIX.test(id) ? `\0embed:${resolve(dirname(importer), id.replace(SUFFIX, ""))}.js` : undefined,
  async load(id: string) {
    const path = /^\0embed:(.*)\.js$/.exec(id)?.[1];
    return path && `export default ${JSON.stringify(await bundle(path))}`;
  },
};
