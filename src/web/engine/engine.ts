import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Progress } from "../../index.js";
import { type Finding, type Input, JOBS, type JobName, type Reply, type Request } from "./jobs.js";

interface News<Name extends JobName> {
  findings: readonly Finding<Name>[];
  progress?: Progress;
  ending?: Reply["ending"] | "cancelled";
}

export interface Job<Name extends JobName> extends News<Name> {
  cancel(): void;
  retry(): void;
}

const NO_NEWS = { findings: [] };

/** Runs a job whenever its input changes. What was found for an earlier input is never returned for a later one. */
export function useJob<Name extends JobName>(name: Name, input: Input<Name> | undefined): Job<Name> {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([input, tries]);
  // The same input may come again later, and that is another run.
  const run = useMemo<{ drop?: () => void }>(() => ({}), [key]);
  const [latest, setLatest] = useState({ run, news: NO_NEWS as News<Name> });

  useLayoutEffect(() => {
    let news: News<Name> = NO_NEWS;
    run.drop =
      input &&
      startJob({ name, input }, ({ finding, ...rest }) => {
        const findings = [...news.findings];
        // A job that was interrupted finds the same things again.
        if (finding) findings[finding.index] = finding.value;
        news = { ...news, ...rest, findings };
        setLatest({ run, news });
      });
    return run.drop;
  }, [run]);

  const news = latest.run === run ? latest.news : NO_NEWS;
  return {
    ...news,
    cancel() {
      run.drop?.();
      setLatest({ run, news: { ...news, ending: "cancelled" } });
    },
    retry: () => setTries(tries + 1),
  };
}

/** How long a job that is in the way may go on. It can only be ended with its worker, which takes the tables along. */
const PATIENCE_MILLISECONDS = 250;

interface Task {
  readonly request: Request;
  readonly listener: (reply: Reply) => void;
}

let workerAddress: string;
let worker: Worker;
/** The jobs that are wanted and not finished, the most urgent first. */
let tasks: Task[] = [];
let running: Task | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/** From `file://`, only a worker made from a blob may run. */
export function startEngine(script: string): void {
  workerAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  startWorker();
}

/** Queues a job for the one worker. A more urgent job interrupts it, and it then begins again. Returns a way to drop it. */
function startJob<Name extends JobName>(request: Request<Name>, listener: (reply: Reply<Name>) => void): () => void {
  const task = { request, listener } as Task;
  const rank = ({ request: { name } }: Task): number => Object.keys(JOBS).indexOf(name);
  tasks = [...tasks, task].sort((a, b) => rank(a) - rank(b));
  // A screen asks for all of its jobs at once, in no particular order.
  queueMicrotask(dispatch);
  return () => drop(task);
}

function drop(task: Task): void {
  tasks = tasks.filter((other) => other !== task);
  queueMicrotask(dispatch);
}

function dispatch(): void {
  if (!running && tasks.length > 0) {
    [running] = tasks;
    worker.postMessage(running.request);
  }
  if (running === tasks[0]) {
    clearTimeout(watchdog);
    watchdog = undefined;
  } else {
    watchdog ??= setTimeout(interrupt, PATIENCE_MILLISECONDS);
  }
}

function interrupt(): void {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  running = undefined;
  startWorker();
  dispatch();
}

function startWorker(): void {
  worker = new Worker(workerAddress);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  worker.onerror = () => receive({ ending: "failed" });
}

function receive(reply: Reply): void {
  const task = running;
  if (!task) return;
  if (tasks.includes(task)) task.listener(reply);
  if (!reply.ending) return;
  running = undefined;
  drop(task);
}
