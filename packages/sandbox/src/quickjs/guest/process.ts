import { EventEmitter } from "events/";
import { HOME } from "../../javascript/host.ts";
import { readStdin, state } from "./bridge.ts";
import { stderr, stdout, TextStream } from "./streams.ts";

const nanoseconds = () => Math.round(performance.now() * 1e6);

function hrtime([seconds, rest] = [0, 0]): number[] {
  const passed = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

export const process = Object.assign(new EventEmitter(), {
  argv: ["node"],
  execArgv: [],
  execPath: "node",
  env: {} as Record<string, string>,
  platform: "linux",
  version: "v20.19.0",
  versions: { node: "20.19.0" },
  exitCode: undefined as number | undefined,
  stdin: new TextStream(readStdin),
  stdout,
  stderr,
  cwd: () => HOME,
  chdir() {},
  emitWarning() {},
  uptime: () => performance.now() / 1000,
  hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
  cpuUsage: () => ({ user: 0, system: 0 }),
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
  nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => task(...args)),
  exit: (code?: number): unknown => state.run?.exit(code ?? process.exitCode),
});
