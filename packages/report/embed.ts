/**
 * `import text from "./file?embed"` gives a script or a style sheet, bundled for the browser, as a string.
 * So the apps build this package from source like the others, and their pages need no file beside them.
 */
import { dirname, resolve } from "node:path";
import { buildSync, type Plugin } from "esbuild";

const SUFFIX = /\?embed$/;

function bundle(path: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "safari16"],
    write: false,
  });
  return outputFiles[0].text.trim();
}

export const embedForEsbuild: Plugin = {
  name: "embed",
  setup(build) {
    // The added ending keeps other plugins from taking a style sheet for their own.
    build.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
      path: `${path}.txt`,
      namespace: "embed",
      pluginData: resolve(resolveDir, path.replace(SUFFIX, "")),
    }));
    build.onLoad({ filter: /./, namespace: "embed" }, ({ pluginData }) => ({
      contents: bundle(pluginData),
      loader: "text",
    }));
  },
};

export const embedForVite = {
  name: "embed",
  enforce: "pre" as const,
  resolveId: (id: string, importer = "") =>
    SUFFIX.test(id) ? `\0embed:${resolve(dirname(importer), id.replace(SUFFIX, ""))}.js` : undefined,
  load(id: string) {
    const path = /^\0embed:(.*)\.js$/.exec(id)?.[1];
    return path && `export default ${JSON.stringify(bundle(path))}`;
  },
};
