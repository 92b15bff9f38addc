/**
 * Runs in a sandboxed frame, and starts the solver's workers. They share the frame's origin, which is unlike any other,
 * so they cannot reach the page's storage. A browser may give the frame its own process too, and the page then outlives
 * a solution that uses all of its memory.
 */
let address: string | undefined;

addEventListener("message", ({ source, data, ports }: MessageEvent<string>) => {
  if (source !== parent) return;
  address ??= URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  new Worker(address).postMessage(undefined, [...ports]);
});
