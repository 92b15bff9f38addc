import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../confine/archive.ts";
import { askOnStandardError, commandOf, type Toolchain, within } from "../../confine/toolchain.ts";
import type { Locate } from "../../native/faults.ts";
import { heapMegabytes } from "../../native/limits.ts";
import { type HarnessRequest, harnessed } from "../../native/sessions.ts";
import type { NativeLanguage } from "../../native/workspace.ts";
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

  async build(workspace, { declared }) {
    const { layout, toolchain, limits } = workspace;
    const sources = new JavaSources(layout, declared);
    const files = { ...sources.files, ...(toolchain.harness ? {} : HARNESS_SOURCES) };
    const locate: Locate = (path, line) => sources.lineAt(path.replace(/^src\//, ""), line);
    // By default each + of strings is linked at its first use, which would be paid for again in every case.
    const options = [
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-nowarn",
      "-XDstringConcat=inline",
      "-cp",
      "harness",
      "-d",
      "classes",
    ];
    const compiled = await workspace.compile({
      commands: [[toolchain.compiler, ...COMPILER_OPTIONS, ...options, ...Object.keys(files)]],
      files: { ...files, ...toolchain.harness },
      product: "classes",
      error: ERROR,
      locate,
    });
    if ("kind" in compiled) {
      // The learner may have written for a later Java than the judge has.
      const message = `${compiled.message.replace(/\n.*\n.*\n +symbol: +/, ": ").replaceAll("AnyFile", "File")} (in Java ${toolchain.version})`;
      return { ...compiled, message };
    }

    const made = Object.entries(compiled.made);
    const isHarness = (path: string) => path.startsWith("classes/orecart/");
    const harness =
      toolchain.harness ??
      Object.fromEntries(
        made.flatMap(([path, bytes]) =>
          isHarness(path) ? [[path.replace("classes", "harness"), bytes]] : [],
        ),
      );
    // A solution with classes in the harness's package must not pass them on to others.
    if (!Object.keys(sources.files).some((path) => path.startsWith("src/orecart/")))
      toolchain.harness = harness;
    const jvm = [
      ...JVM_OPTIONS,
      `-Xmx${heapMegabytes(limits)}m`,
      "--add-opens=java.base/java.io=ALL-UNNAMED",
    ];
    const main = [
      "-cp",
      layout.relativePath("harness"),
      "orecart.Harness",
      sources.className,
      declared ?? "",
    ];
    return harnessed(workspace, {
      command: [toolchain.program, ...jvm, ...main],
      files: { ...Object.fromEntries(made.filter(([path]) => !isHarness(path))), ...harness },
      encode: (request) => wordsOf(request).map(encodeURIComponent).join(" "),
      locate,
    });
  },
};

/** Java's own library cannot read JSON. */
function wordsOf(request: HarnessRequest): readonly string[] {
  if ("start" in request) return [request.start.isMain ? "main" : "import", ...request.start.args];
  return "call" in request ? ["call", ...(request.call.args[0] as string[])] : ["end"];
}
