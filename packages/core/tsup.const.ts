import { transform } from "esbuild";
import type { Options } from "tsup";

/** Typed arrays, views and records: none of these can be read before it is initialised. */
const TABLE = /^var ([\w$]+) = (?=new (?:\w+\d+Array|DataView)\(|\w+\d+Array\.from\(|\{)/gm;

/**
 * esbuild turns every top-level `const` into `var`, which V8 cannot treat as a constant in an ES module. That
 * costs `oreRun` a fifth of its speed, so this turns the tables back, except any that esbuild finds assigned to.
 */
export const restoreConst: NonNullable<Options["plugins"]>[number] = {
  name: "restore-const",
  async renderChunk(code, { path }) {
    if (!/\.c?js$/.test(path)) return undefined;
    const { warnings } = await transform(code.replace(TABLE, "const $1 = "), { logLimit: 0 });
    const assigned = warnings
      .filter(({ id }) => id === "assign-to-constant")
      .map(({ location }) => location && /^[\w$]+/.exec(location.lineText.slice(location.column))?.[0]);
    return {
      code: code.replace(TABLE, (text, name) => (assigned.includes(name) ? text : `const ${name} = `)),
    };
  },
};
