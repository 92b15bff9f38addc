/** The signals with which a user or a system asks a process to stop. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Calls `tidy` on Ctrl-C, then dies of the same signal, as a shell expects. Returns a function that stops
 * listening.
 */
export function onInterrupt(tidy: () => void): () => void {
  const stop = () => {
    for (const signal of SIGNALS) process.off(signal, handle);
  };
  const handle = (signal: NodeJS.Signals) => {
    stop();
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, handle);
  return stop;
}
