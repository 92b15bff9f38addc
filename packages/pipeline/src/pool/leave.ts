/**
 * How a worker ends its own thread. A thread that is ended from outside leaves two things behind for as long as the
 * process lives. A file that was being opened, as by an `import`, stays open, because nobody receives its descriptor.
 * A child process, such as esbuild or a sandbox, stays a zombie, because only the thread that started it can wait for
 * it. So a worker closes its children's pipes, which ends them, and exits at the first moment when it has neither.
 */
import type { ChildProcess } from "node:child_process";

const POLL_MS = 2;

/**
 * Starts to keep track of this thread's child processes, and returns the function that ends the thread.
 * `onChange` is told whether the main thread should wait for that, and not end the thread from outside.
 */
export function prepareToLeave(onChange: (needsTime: boolean) => void): () => Promise<never> {
  const children = new Set<ChildProcess>();
  let isLeaving = false;

  function update(): void {
    onChange(isLeaving || children.size > 0);
    if (!isLeaving) return;
    for (const child of children) for (const pipe of child.stdio) pipe?.destroy();
    const isUsingFiles = process.getActiveResourcesInfo().some((name) => name.startsWith("FSReq"));
    // In a worker, this ends only the thread.
    if (children.size === 0 && !isUsingFiles) process.exit();
  }

  process.getBuiltinModule("node:diagnostics_channel").subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      children.add(child);
      update();
    });
    child.once("exit", () => {
      children.delete(child);
      update();
    });
  });

  return () => {
    isLeaving = true;
    // A task that is still running may fail when its pipes close, which must not end the thread too early.
    process.on("uncaughtException", () => {});
    return new Promise(() => setInterval(update, POLL_MS));
  };
}
