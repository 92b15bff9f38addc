/** piscina's options for a file built from a `.worker.ts`, which the app's start-worker.cjs loads. */
export function workerFile(worker: URL): { filename: string; argv: string[] } {
  return { filename: new URL("start-worker.cjs", worker).href, argv: [worker.href] };
}
