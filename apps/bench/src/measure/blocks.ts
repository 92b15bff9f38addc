/** Measures work without a clock: V8's coverage counts each block of code that runs, exactly. */
import { type Profiler, Session } from "node:inspector";
import { dirname } from "node:path";

const BENCH = dirname(import.meta.url);

/** Only code that is loaded after this is counted block by block. */
export function watchBlocks(): (work: () => unknown) => number {
  const session = new Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });

  // A session in its own thread answers at once, and taking the counts resets them.
  const take = () => {
    let scripts: Profiler.ScriptCoverage[] = [];
    session.post("Profiler.takePreciseCoverage", (_, { result }) => {
      scripts = result;
    });
    return scripts
      .filter(({ url }) => !url.startsWith("node:") && dirname(url) !== BENCH)
      .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
      .reduce((sum, { count }) => sum + count, 0);
  };
  return (work) => {
    take();
    work();
    return take();
  };
}
