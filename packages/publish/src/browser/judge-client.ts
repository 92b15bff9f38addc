/** The page's side of judging. It owns the judge's worker, and the frame in which the solver's code runs. */
import type { FromJudge } from "../judge/from-judge.ts";
import type { PageData, ToJudge } from "../messages.ts";

export type Report = Exclude<FromJudge, { kind: "open" | "end-workers" }>;

export class JudgeClient {
  readonly #address: string;
  #worker: Worker;
  #frame: { element: HTMLIFrameElement; loaded: Promise<unknown> };
  #failure?: string;

  constructor(
    private readonly data: PageData,
    private readonly onReport: (report: Report) => void,
  ) {
    this.#address = URL.createObjectURL(new Blob([data.scripts.judge], { type: "text/javascript" }));
    this.#worker = this.#startWorker();
    this.#frame = this.#startFrame();
  }

  /** Without an `input`, it runs the tests. The last report of an attempt is `done`. */
  attempt(code: string, input?: string): void {
    if (this.#failure) this.#fail(this.#failure);
    else this.#worker.postMessage({ code, input } satisfies ToJudge);
  }

  stop(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = this.#startWorker();
    this.#endSolverWorkers();
  }

  #startWorker(): Worker {
    const worker = new Worker(this.#address);
    worker.onmessage = ({ data }: MessageEvent<FromJudge>) => {
      if (data.kind === "open") return this.#openSolverWorker(data.port);
      // The solver's code may have left something running.
      if (data.kind === "end-workers" || data.kind === "done") this.#endSolverWorkers();
      if (data.kind !== "end-workers") this.onReport(data);
    };
    worker.onerror = ({ message }) => this.#fail(message ?? "this browser did not start a worker");
    worker.postMessage({ setup: this.data.setup } satisfies ToJudge);
    return worker;
  }

  #fail(message: string): void {
    this.#failure = message;
    this.onReport({ kind: "not-loaded", diagnosis: { verdict: "judge-error", message } });
    this.onReport({ kind: "done" });
  }

  #startFrame(): { element: HTMLIFrameElement; loaded: Promise<unknown> } {
    const element = document.createElement("iframe");
    element.hidden = true;
    element.sandbox.add("allow-scripts");
    element.srcdoc = `<script>${this.data.scripts.frame}</script>`;
    const loaded = new Promise((resolve) => element.addEventListener("load", resolve));
    document.body.append(element);
    return { element, loaded };
  }

  #openSolverWorker(port: MessagePort): void {
    const { element, loaded } = this.#frame;
    loaded.then(() => element.contentWindow?.postMessage(this.data.scripts.solver, "*", [port]));
  }

  /** Removing the frame ends its workers, even if it has crashed. */
  #endSolverWorkers(): void {
    this.#frame.element.remove();
    this.#frame = this.#startFrame();
  }
}
