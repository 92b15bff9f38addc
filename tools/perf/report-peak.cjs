// Preloaded into a process that is measured. It writes the peak of its resident memory, in bytes, to descriptor 3, and
// on Linux its main thread's share of the processor time.
const fs = require("node:fs");

if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    const path = `/proc/self/task/${process.pid}/schedstat`;
    const nanoseconds =
      process.platform === "linux" ? Number.parseInt(fs.readFileSync(path, "utf8"), 10) : Number.NaN;
    fs.writeSync(3, `${maxRSS * 1024} ${nanoseconds / 1000 / (userCPUTime + systemCPUTime)}`);
  });
}
