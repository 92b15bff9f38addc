/** JavaScript under plain `node`. What Node cannot load by itself, such as TypeScript, is started from its bundle. */
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { Bundle } from "../../javascript/bundle.ts";
import { IMPORT_ERROR, STAND_INS } from "../../javascript/host.ts";
import { launched } from "../../native/launcher.ts";
import { pathInScratch, WORK } from "../../native/layout.ts";
import type { HarnessReply } from "../../native/sessions.ts";
import type { Workspace } from "../../native/workspace.ts";
import { ImportResolver, isRelative, specifiersIn } from "../../program/imports.ts";
import type { SourceFile } from "../../program/program.ts";
import type { Prepared } from "../../runtime.ts";
import START_BUNDLE from "./harness/start-bundle.ts?embed";

/** About what an idle Node holds. */
const OWN_MEMORY = 32 * 2 ** 20;
const MODULE_SYNTAX = /^\s*(?:import\s*[\w{*"']|export\s)|\bimport\.meta\b/m;

/** `node` is the command with its options, and `builtIns` the script that adds those of newer versions, if any. */
export function launchedOnNode(
  workspace: Workspace,
  { node, builtIns, bundled }: { node: string[]; builtIns: string; bundled: Bundle },
): Prepared {
  const { layout } = workspace;
  const entry = layout.program.files[layout.entryIndex];
  const command = builtIns ? [...node, "--require", layout.relativePath("built-ins.cjs")] : node;
  const common = { errorIn, ownMemory: OWN_MEMORY };
  if (!new ImportResolver(layout.program.files).reachedFrom(entry).every(isForNode)) {
    return launched(workspace, {
      ...common,
      command: [...command, layout.relativePath("start.cjs")],
      files: { "built-ins.cjs": builtIns, "start.cjs": START_BUNDLE, "solution.js": bundled.code },
      env: { ORECART_ENTRY: layout.entry },
      locate: (path, line, column = 1) => (path === "solution" ? bundled.lineOf(line, column) : undefined),
    });
  }
  // Later versions of Node tell a module by its syntax, and Node 20 has to be told.
  const settings = JSON.stringify({ type: MODULE_SYNTAX.test(entry.text) ? "module" : "commonjs" });
  return launched(workspace, {
    ...common,
    command: [...command, layout.relativePath(layout.entry)],
    files: {
      "built-ins.cjs": builtIns,
      ...layout.files(/\.(?:[cm]?js|json)$/i),
      [posix.join(WORK, "package.json")]: settings,
    },
    locate: (path, line) => layout.lineAt(pathInScratch(path, layout.folder), line),
  });
}

function isForNode({ path, text }: SourceFile): boolean {
  const isFound = (specifier: string) =>
    isRelative(specifier)
      ? /\.(?:[cm]?js|json)$/.test(specifier) || !MODULE_SYNTAX.test(text)
      : isBuiltin(specifier) && !STAND_INS.test(specifier);
  return (
    path.endsWith(".json") ||
    (/\.[cm]?js$/.test(path) && specifiersIn(text).every(isFound) && !/\b(?:Bun|Deno)\./.test(text))
  );
}

/** Reads the uncaught error that Node printed. */
function errorIn(stderr: string): HarnessReply["error"] {
  const [, message] = /^(\w*Error\b.*)\n(?:.*\n)*? +at /m.exec(stderr.slice(-20_000)) ?? [];
  if (!message) return undefined;
  const places = stderr.matchAll(/^ +at (?:.*\(|async )?(?:file:\/\/)?(.+?):(\d+):(\d+)\)?(?: \{)?$/gm);
  return {
    message: message.replace(`${IMPORT_ERROR}: `, ""),
    frames: Array.from(places, ([, path, line, column]) => [path, Number(line), Number(column)]),
    isCompiling: message.startsWith(IMPORT_ERROR),
  };
}
