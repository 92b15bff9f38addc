import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import {
  type JSValueHandle,
  MAX_STACK_SIZE,
  QuickJS,
  type QuickJSOptions,
  type Snapshot,
} from "quickjs-wasi";
import GUEST from "./guest/main.ts?embed";

// Node's types leave this global out.
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

/** Midnight on 1 January 2024, in nanoseconds. QuickJS seeds `Math.random` from it too. */
const NOW = 1_704_067_200n * 1_000_000_000n;
/** The extensions of QuickJS that provide `structuredClone`, `TextEncoder` and `TextDecoder`. */
const EXTENSIONS = ["structured-clone", "encoding"];

/**
 * V8 optimises a WebAssembly function in the background once it is hot, but a call that has begun stays in the slow
 * code. A solution's endless loop is one such call of the interpreter, so the interpreter is made hot first.
 */
const WARM_UP = `for (let n = 0, seen = new Set(); n < 20000; n++) seen.has(n + "," + (n & 7)) || seen.add([n].join())`;

/**
 * A snapshot of an idle runtime, from which any number of identical ones can start. `guest` is the handle of the
 * object that guest/main.ts defines.
 */
export type Image = { snapshot: Snapshot; guest: number; ownBytes: number };

export type Hooks = Pick<QuickJSOptions, "memoryLimit" | "interruptHandler" | "onUnhandledRejection"> & {
  /** The milliseconds that have passed since `NOW`. */
  clock(): number;
};

const compileWasm = async (name: string) =>
  WebAssembly.compile(await readFile(createRequire(import.meta.url).resolve(`quickjs-wasi/${name}`)));

/** Returns the system calls of one instance. Its clock is given, so that every run of a solution is the same. */
function systemOf(milliseconds: () => number): QuickJSOptions["wasi"] {
  return (memory: { buffer: ArrayBuffer }) => ({
    clock_time_get(_clock: number, _precision: bigint, result: number) {
      new DataView(memory.buffer).setBigUint64(result, NOW + BigInt(Math.round(milliseconds() * 1e6)), true);
      return 0;
    },
    random_get(start: number, length: number) {
      new Uint8Array(memory.buffer, start, length).fill(0x5a);
      return 0;
    },
    // The default writes to our own standard output. 8 is WASI's "bad file descriptor".
    fd_write: () => 8,
  });
}

async function compileEngine(): Promise<QuickJSOptions> {
  const [wasm, ...extensions] = await Promise.all(
    ["quickjs.wasm", ...EXTENSIONS.map((name) => `${name}.so`)].map(compileWasm),
  );
  return {
    wasm,
    extensions: EXTENSIONS.map((name, index) => ({ name, wasm: extensions[index] })),
    maxStackSize: MAX_STACK_SIZE,
    timezoneOffset: 0,
    wasi: systemOf(() => 0),
  };
}

let engine: Promise<QuickJSOptions> | undefined;
let image: Promise<Image> | undefined;

async function loadGuest(): Promise<Image> {
  engine ??= compileEngine();
  const vm = await QuickJS.create(await engine);
  const bridge = vm.newObject();
  for (const name of ["emit", "serve"]) {
    const unconnected = vm.newFunction(name, () => vm.undefined);
    vm.setProp(bridge, name, unconnected);
  }
  vm.setProp(vm.global, "bridge", bridge);
  vm.evalCode(GUEST, "judge");
  const guest = vm.exportHandle(vm.evalCode("[guest, delete globalThis.guest][0]"));
  vm.runGC();
  const loaded = { guest, ownBytes: vm.getAllocatedSize(), snapshot: vm.snapshot() };
  vm.evalCode(WARM_UP);
  vm.dispose();
  return loaded;
}

/** Returns the image with the guest code loaded. It is made once for each thread. */
export function guestImage(): Promise<Image> {
  image ??= loadGuest();
  return image;
}

/** Starts a QuickJS runtime from an image, in a WebAssembly instance of its own. */
export async function restore(
  from: Image,
  { clock, ...hooks }: Hooks,
): Promise<{ vm: QuickJS; guest: JSValueHandle }> {
  const vm = await QuickJS.restore(from.snapshot, {
    ...(await (engine as Promise<QuickJSOptions>)),
    ...hooks,
    wasi: systemOf(clock),
  });
  return { vm, guest: vm.importHandle(from.guest) };
}
