/** Runs a bundled solution once, on Node's own modules, streams and timers. */
import { type Body, IMPORT_ERROR, STAND_INS } from "../../../javascript/host.ts";
import { bunAndDeno } from "../../../javascript/other-runtimes.ts";
import { inputModule, standIn } from "../../../javascript/stand-ins.ts";
import { fs, load } from "./built-ins.ts";

const scratch = process.env.HOME;
const entry = `${scratch}/${process.env.ORECART_ENTRY}`;
const readInput = () => fs.readFileSync(`${scratch}/stdin`, "utf8");
const require = (name: string) =>
  STAND_INS.test(name) ? standIn(name, { readInput, readStdin: readInput }) : load(name);

process.argv[1] = entry;
Object.assign(globalThis, bunAndDeno(fs, process), { require });
const body: Body = load("vm").runInThisContext(fs.readFileSync(`${scratch}/solution.js`, "utf8"), "solution");
void body({
  require,
  missing(message) {
    throw Object.assign(new Error(message), { name: IMPORT_ERROR });
  },
  input: (...called) => inputModule(readInput(), called),
  meta(_, main) {
    const dir = process.cwd();
    return { url: `file://${entry}`, filename: entry, path: entry, dirname: dir, dir, main };
  },
  declare() {},
  set constant(_: unknown) {
    throw new TypeError("a constant was assigned to");
  },
  exported: {},
});
