// Preloaded into a process that is measured. It writes the peak of its resident memory, in bytes, to descriptor 3.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS * 1024)));
}
