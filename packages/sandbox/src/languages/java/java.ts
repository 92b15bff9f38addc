import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../confine/archive.ts";
import { askOnStandardError, commandOf, type Toolchain, within } from "../../confine/toolchain.ts";
import { launched, warmOrPlain } from "../../native/launcher.ts";
import { LEAST_HEAP } from "../../native/limits.ts";
import type { Harness, HarnessReply, HarnessRequest } from "../../native/sessions.ts";
import type { NativeLanguage, Workspace } from "../../native/workspace.ts";
import type { Fault, Prepared } from "../../runtime.ts";
import CANARY from "./Canary.java?raw";
import { JavaSources } from "./java-sources.ts";
import CASE from "./orecart/Case.java?raw";
import HARNESS from "./orecart/Harness.java?raw";
import INPUTS from "./orecart/Inputs.java?raw";
import METHODS from "./orecart/Methods.java?raw";
import REPLIES from "./orecart/Replies.java?raw";

/** `harness` holds the harness's classes, which are compiled along with the first solution. */
type Jdk = Toolchain & { compiler: string; version: string; harness?: Files };

const HARNESS_SOURCES = {
  "harness/Case.java": CASE,
  "harness/Harness.java": HARNESS,
  "harness/Inputs.java": INPUTS,
  "harness/Methods.java": METHODS,
  "harness/Replies.java": REPLIES,
};

/** The files of a JDK that Debian keeps in /etc, and links to. */
const SETTINGS = ["lib/jvm.cfg", "conf/security/java.security", "conf/logging.properties"];
/** By default a JVM sizes its threads to the machine, and leaves a file of statistics in the scratch folder. */
const JVM_OPTIONS = [
  "-XX:+UseSerialGC",
  "-XX:ActiveProcessorCount=2",
  "-XX:-UsePerfData",
  "-Dfile.encoding=UTF-8",
];
/** The compiler ends long before the JVM's second compiler would pay for itself. */
const COMPILER_OPTIONS = [...JVM_OPTIONS, "-XX:TieredStopAtLevel=1", "-Xmx1g", "-Xss16m"].map(
  (each) => `-J${each}`,
);
/** What a JVM may hold besides its heap: classes, compiled code and stacks. */
const OWN_MEMORY = 128 * 2 ** 20;
/** Matches javac's first error, with the lines that name a symbol which it cannot find. */
const ERROR = /\berror: .*(?:\n.*\n.*\n +symbol: .*)?/;

export const JAVA: NativeLanguage<Jdk> = {
  canary: { path: "Canary.java", text: CANARY },

  async find() {
    const settings = await askOnStandardError(
      commandOf("javac"),
      "-J-XshowSettings:properties",
      "-J-version",
    );
    const home = realpathSync(/^ +java\.home = (.*)/m.exec(settings)?.[1] ?? "");
    const linked = within(home, ...SETTINGS).map((path) => realpathSync(path));
    // Conda's JDK lies in PREFIX/lib/jvm, and uses the libraries beside it.
    const libraries = home.endsWith("/lib/jvm") ? [join(home, "..")] : [];
    return {
      program: join(home, "bin/java"),
      compiler: join(home, "bin/javac"),
      version: /^ +java\.specification\.version = (.*)/m.exec(settings)?.[1] ?? "",
      visible: [...within(home, "bin", "conf", "lib"), ...linked, ...libraries],
    };
  },

  build: (workspace, options) =>
    warmOrPlain(workspace, options, {
      warm: () => warm(workspace, options.declared),
      plain: () => plain(workspace),
    }),
};

async function warm(workspace: Workspace<Jdk>, declared?: string): Promise<Harness | Fault> {
  const { layout, toolchain } = workspace;
  const sources = new JavaSources(layout, { declared, isForHarness: true });
  // By default each + of strings is linked at its first use, which would be paid for again in every case.
  const options = ["-XDstringConcat=inline", "-cp", "harness"];
  const compiled = await compile(workspace, sources, options, toolchain.harness ?? HARNESS_SOURCES);
  if ("kind" in compiled) return compiled;

  const made = Object.entries(compiled.made);
  const isHarness = (path: string) => path.startsWith("classes/orecart/");
  const harness =
    toolchain.harness ??
    Object.fromEntries(
      made.flatMap(([path, bytes]) => (isHarness(path) ? [[path.replace("classes", "harness"), bytes]] : [])),
    );
  // A solution with classes in the harness's package must not pass them on to others.
  if (!Object.keys(sources.files).some((path) => path.startsWith("src/orecart/")))
    toolchain.harness = harness;
  const main = [
    "-cp",
    layout.relativePath("harness"),
    "orecart.Harness",
    sources.className,
    declared ?? "",
    String(sources.isStateless),
  ];
  return {
    command: [...jvmOf(workspace), "--add-opens=java.base/java.io=ALL-UNNAMED", ...main],
    files: { ...Object.fromEntries(made.filter(([path]) => !isHarness(path))), ...harness },
    encode: (request) => wordsOf(request).map(encodeURIComponent).join(" "),
    locate: sources.lineAt,
    ownMemory: OWN_MEMORY,
  };
}

async function plain(workspace: Workspace<Jdk>): Promise<Prepared | Fault> {
  const { layout } = workspace;
  const sources = new JavaSources(layout, {});
  const compiled = await compile(workspace, sources, [], {});
  if ("kind" in compiled) return compiled;
  const classes = `${layout.relativePath("classes")}:.`;
  const command = [...jvmOf(workspace), "-Xss64m", "-cp", classes, sources.className];
  return launched(workspace, {
    command,
    files: compiled.made,
    locate: sources.lineAt,
    errorIn,
    ownMemory: OWN_MEMORY,
  });
}

async function compile(
  workspace: Workspace<Jdk>,
  sources: JavaSources,
  options: string[],
  others: Files,
): Promise<{ made: Files } | Fault> {
  const { toolchain } = workspace;
  const files = { ...sources.files, ...others };
  const usual = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", "classes"];
  const units = Object.keys(files).filter((path) => path.endsWith(".java"));
  const compiled = await workspace.compile({
    commands: [[toolchain.compiler, ...COMPILER_OPTIONS, ...usual, ...options, ...units]],
    files,
    product: "classes",
    error: ERROR,
    locate: sources.lineAt,
  });
  if (!("kind" in compiled)) return compiled;
  // The learner may have written for a later Java than the judge has.
  const message = compiled.message.replace(/\n.*\n.*\n +symbol: +/, ": ").replaceAll("AnyFile", "File");
  return { ...compiled, message: `${message} (in Java ${toolchain.version})` };
}

/** The heap is all of the limit. An array must fit in its old generation, so the young one is kept small. */
function jvmOf({ toolchain, limits }: Workspace<Jdk>): string[] {
  const heap = Math.max(LEAST_HEAP, Math.floor(limits.memory / 2 ** 20));
  const sizes = [`-Xmx${heap}m`, `-Xmn${Math.ceil(heap / 16)}m`];
  return [
    toolchain.program,
    ...JVM_OPTIONS,
    ...sizes,
    ...(limits.isOnlineJudge ? ["-DONLINE_JUDGE=true"] : []),
  ];
}

/** Reads the uncaught exception that Java printed. */
function errorIn(stderr: string): HarnessReply["error"] {
  const causes = [
    ...stderr.matchAll(/^(?:Exception in thread "main"|Caused by:) (?:java(?:\.[a-z]+)+\.)?(.*)/gm),
  ];
  const cause = causes[0]?.[1].startsWith("ExceptionInInitializerError") ? causes.at(-1) : causes[0];
  if (!cause) return undefined;
  const stack = stderr.slice(cause.index);
  const places = stack.matchAll(/^\tat ((?:[^.(\n]+\.)*)[^.(\n]+\.[^.(\n]+\((.+):(\d+)\)/gm);
  return {
    message: cause[1],
    frames: Array.from(places, ([, folder, file, line]) => [
      folder.replaceAll(".", "/") + file,
      Number(line),
    ]),
    excuse: /^.*NoSuchElementException.*\n\tat \S*java\.util\.Scanner/.test(stack) ? "question" : undefined,
  };
}

/** Java's own library cannot read JSON. */
function wordsOf(request: HarnessRequest): readonly string[] {
  if ("start" in request) return [request.start.isMain ? "main" : "import", ...request.start.args];
  return "call" in request ? ["call", ...(request.call.args[0] as string[])] : ["end"];
}
