import { copyFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/**
 * The build of an entry whose start is timed. Node takes a millisecond or more for each module, and esbuild makes a
 * chunk for every set of importers, some forty in all. So this entry is built by itself, and whatever it loads later
 * is said to import it, which leaves all that it needs at the start in one chunk. It must have no top-level `await`.
 */
export function quickStart(name: string, source: string, bundled: string[]): Options {
  const oneChunk: Plugin = {
    name: "one-chunk",
    setup(build) {
      build.onResolve({ filter: /^(?:\.|@orecart\/)/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await build.resolve(path, { kind: "import-statement", resolveDir });
        return { errors: found.errors, path: relative(".", found.path), namespace: "later" };
      });
      build.onLoad({ filter: /^/, namespace: "later" }, ({ path }) => {
        const [entry, later] = [source, path].map((file) => JSON.stringify(resolve(file)));
        const all = `export * from ${later}; import * as all from ${later}; export default Reflect.get(all, "default");`;
        return { contents: `import ${entry}; ${all}`, resolveDir: resolve(".") };
      });
    },
  };
  // A bundled CommonJS library still requires Node's own modules.
  const shim = 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);';
  return {
    entry: { [name]: source },
    esbuildPlugins: [oneChunk],
    noExternal: bundled,
    banner: bundled.length > 0 ? { js: shim } : undefined,
    async onSuccess() {
      for (const library of bundled)
        copyFileSync(`node_modules/${library}/LICENSE`, `dist/${library}.LICENSE`);
    },
  };
}
