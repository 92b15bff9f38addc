/** Runs one command of 7-Zip, built for WebAssembly. All that it can see is the archive, and it can write no file. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { SevenZipModuleFactory } from "7z-wasm";
import { view } from "../entry.ts";
import { readFully } from "../read-entry.ts";
import { type ByteRange, MEMORY_CAP } from "./threads.ts";

// Node has this, but its types come only with those of a browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};
type Imports = { env: { emscripten_resize_heap(bytes: number): boolean } };

const require = createRequire(import.meta.url);
const sevenZip: SevenZipModuleFactory = require("7z-wasm");
const compiled = new WebAssembly.Module(readFileSync(require.resolve("7z-wasm/7zz.wasm")));

/**
 * `output` and `log` get the bytes of one write, which are valid only during the call. `overCap` is called when
 * 7-Zip is refused more memory.
 */
export type Listeners = { output(bytes: Uint8Array): void; log(bytes: Uint8Array): void; overCap(): void };

/** Runs 7-Zip on the archive that `ranges` make. Returns whether it ran to its end with no error. */
export async function runCommand(
  args: string[],
  ranges: ByteRange[],
  listeners: Listeners,
): Promise<boolean> {
  const options = {
    noFSInit: true,
    printErr() {},
    instantiateWasm(imports: Imports, done: (instance: object) => void) {
      const grow = imports.env.emscripten_resize_heap;
      imports.env.emscripten_resize_heap = (bytes) => {
        if (bytes >>> 0 <= MEMORY_CAP) return grow(bytes);
        listeners.overCap();
        return false;
      };
      done(new WebAssembly.Instance(compiled, imports));
    },
  };
  const { FS, callMain } = await sevenZip(options);
  const writer = (listener: (bytes: Uint8Array) => void) => ({
    write(_: unknown, heap: Uint8Array, offset: number, length: number) {
      if (length > 0) listener(view(heap, offset, length));
      return length;
    },
  });
  const devices = { archive: reader(ranges), output: writer(listeners.output), log: writer(listeners.log) };
  for (const [index, [name, operations]] of Object.entries(devices).entries()) {
    FS.registerDevice(FS.makedev(80, index), operations);
    FS.mkdev(`/${name}`, 0o666, FS.makedev(80, index));
  }
  // These become its standard input, output and error.
  FS.open("/dev/null", "r");
  FS.open("/output", "w");
  FS.open("/log", "w");
  try {
    return (callMain([...args, "-ba", "-bsp0", "/archive"]) as unknown) === 0;
  } catch {
    // This build cannot catch its own exceptions.
    return false;
  }
}

function reader(ranges: ByteRange[]) {
  const sizeOf = (range: ByteRange) => (range instanceof Uint8Array ? range.length : range.size);
  const starts = [0];
  for (const range of ranges) starts.push(starts[starts.length - 1] + sizeOf(range));
  return {
    llseek: (stream: { position: number }, offset: number, whence: number) =>
      offset + [0, stream.position, starts[ranges.length]][whence],
    read(_: unknown, heap: Uint8Array, offset: number, length: number, position: number) {
      const index = starts.findIndex((start) => start > position) - 1;
      if (index < 0) return 0;
      const [range, from] = [ranges[index], position - starts[index]];
      const target = view(heap, offset, Math.min(length, sizeOf(range) - from));
      if (!(range instanceof Uint8Array)) return readFully(range.fd, target, range.start + from);
      target.set(view(range, from, target.length));
      return target.length;
    },
  };
}
