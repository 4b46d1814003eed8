import { type Budget, Stopped } from "../../index.js";
import { JOBS, type Reply, type Request } from "./jobs.js";

/** A browser's tab, on a phone most of all, has less to spare than a command. */
const MEMORY_MEGABYTES = 512;

export function serveJobs(): void {
  addEventListener("message", ({ data }: MessageEvent<Request>) => run(data));
}

async function run({ name, input }: Request): Promise<void> {
  const reply = (news: Reply): void => postMessage(news);
  const budget: Budget = { memory: MEMORY_MEGABYTES, onProgress: (progress) => reply({ progress }) };
  try {
    let index = 0;
    for await (const value of JOBS[name](input as never, budget)) reply({ finding: { index: index++, value } });
    reply({ ending: "done" });
  } catch (error) {
    if (error instanceof Stopped) reply({ ending: "stopped" });
    // The page hears of this as the worker's error.
    else reportError(error);
  }
}
