import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { MAX_STACK_SIZE, QuickJS } from "quickjs-wasi";

// Node's types leave this global out.
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

/** Midnight on 1 January 2024, in nanoseconds. QuickJS seeds `Math.random` from it too. */
const NOW = 1_704_067_200n * 1_000_000_000n;

const compileWasm = async (name: string) =>
  WebAssembly.compile(await readFile(createRequire(import.meta.url).resolve(`quickjs-wasi/${name}`)));

function compileEngine(): Promise<object[]> {
  return Promise.all(["quickjs.wasm", "structured-clone.so"].map(compileWasm));
}

let modules: Promise<object[]> | undefined;

/** A new QuickJS runtime in a WebAssembly instance of its own. All that it can ask of the host is fixed here. */
export async function createEngine(memoryLimit: number, interruptHandler: () => boolean): Promise<QuickJS> {
  modules ??= compileEngine();
  const [wasm, structuredClone] = await modules;
  return QuickJS.create({
    wasm,
    extensions: [{ name: "structured-clone", wasm: structuredClone }],
    memoryLimit,
    maxStackSize: MAX_STACK_SIZE,
    interruptHandler,
    timezoneOffset: 0,
    wasi: (memory: { buffer: ArrayBuffer }) => ({
      clock_time_get(_clock: number, _precision: bigint, result: number) {
        new DataView(memory.buffer).setBigUint64(result, NOW, true);
        return 0;
      },
      random_get(start: number, length: number) {
        new Uint8Array(memory.buffer, start, length).fill(0x5a);
        return 0;
      },
      // The default writes to our own standard output. 8 is WASI's "bad file descriptor".
      fd_write: () => 8,
    }),
  });
}
