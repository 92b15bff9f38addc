/**
 * `import text from "./file?embed"` gives a script or a style sheet, bundled for the browser, as a string.
 * So a page needs no file beside it. Orecart's own build and a user's puzzle both get it from here.
 * With `?raw`, as in Vite, a file in any language is given as it stands. With `?gzip`, any file is given
 * compressed, in base64.
 */
import { readFile } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";

const SUFFIX = /\?embed$/;
const ANY_SUFFIX = /\?(embed|raw|gzip)$/;

export async function bundleForPage(
  path: string,
  options: Pick<BuildOptions, "plugins" | "globalName"> = {},
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "safari16"],
    write: false,
    logLevel: "silent",
    ...options,
  });
  return outputFiles[0].text.trim();
}

export const embedForEsbuild = (...plugins: Plugin[]): Plugin => ({
  name: "embed",
  setup(build) {
    // The added ending keeps other plugins from taking a style sheet for their own.
    build.onResolve({ filter: ANY_SUFFIX }, ({ path, resolveDir }) => ({
      path: `${relative(".", resolve(resolveDir, path))}.txt`,
      namespace: "embed",
      pluginData: {
        file: resolve(resolveDir, path.replace(ANY_SUFFIX, "")),
        form: ANY_SUFFIX.exec(path)?.[1],
      },
    }));
    const readers: Record<string, (file: string) => Promise<string | Buffer>> = {
      embed: (file) => bundleForPage(file, { plugins }),
      raw: (file) => readFile(file),
      gzip: async (file) => gzipSync(await readFile(file)).toString("base64"),
    };
    build.onLoad({ filter: /./, namespace: "embed" }, async ({ pluginData: { file, form } }) => ({
      contents: await readers[form](file),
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
    return path && `export default ${JSON.stringify(await bundleForPage(path))}`;
  },
};
