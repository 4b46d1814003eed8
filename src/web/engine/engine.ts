import type { Input, JobName, Reply, Request } from "./jobs.js";

/** The build puts the worker's code here. From `file://`, only a worker made from a blob may run. */
declare const WORKER_SOURCE: string;

/** How long an abandoned search may keep a newer job waiting. Replacing the worker also loses its table. */
const PATIENCE_MILLISECONDS = 400;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** A worker that does one job at a time. Only the newest job is ever heard from. */
export class Engine {
  private worker?: Worker;
  private id = 0;
  private isBusy = false;
  private watchdog?: ReturnType<typeof setTimeout>;
  private listener?: (reply: Reply<never>) => void;

  /** Returns a function that abandons the job. */
  start<Name extends JobName>(name: Name, input: Input<Name>, listener: (reply: Reply<Name>) => void): () => void {
    const request: Request<Name> = { id: ++this.id, name, input };
    const replaceWorker = (): void => {
      this.stop();
      this.send(request);
    };
    this.listener = listener;
    clearTimeout(this.watchdog);
    if (this.isBusy) this.watchdog = setTimeout(replaceWorker, PATIENCE_MILLISECONDS);
    this.send(request);

    return () => {
      if (this.id !== request.id) return;
      this.listener = undefined;
      clearTimeout(this.watchdog);
      if (this.isBusy) this.watchdog = setTimeout(() => this.isBusy && this.stop(), PATIENCE_MILLISECONDS);
    };
  }

  /** Ends the search at once. */
  stop(): void {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  /** A worker takes a while to start, so one that will be needed can be started ahead of its first job. */
  wake(): Worker {
    if (!this.worker) {
      this.worker = new Worker(workerAddress);
      this.worker.onmessage = ({ data }: MessageEvent<Reply<never>>) => this.receive(data);
      this.worker.onerror = () => this.receive({ id: this.id, ending: "failed" });
    }
    return this.worker;
  }

  private send(request: Request): void {
    this.isBusy = true;
    this.wake().postMessage(request);
  }

  private receive(reply: Reply<never>): void {
    if (reply.id !== this.id) return;
    if (reply.ending) this.isBusy = false;
    if (this.listener) clearTimeout(this.watchdog);
    this.listener?.(reply);
  }
}
