const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Tidies up on Ctrl-C, then dies of the same signal, as a shell expects. Returns the way to stop listening. */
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
