import { constants } from "node:os";
import { Script } from "node:vm";
import { codeOf } from "./terminal.js";

/** Ctrl-C, `kill`, a closed terminal, Ctrl-\ and Windows' Ctrl-Break. A name that the system lacks is never heard. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"] as const;
/** Raised again, so that a shell's loop sees them. The others would dump core, or cannot be raised on Windows. */
const RAISED_AGAIN: readonly string[] = ["SIGINT", "SIGTERM"];

const actions: (() => void)[] = [];

/** Has `action` run when the user stops the command. */
export function beforeStopping(action: () => void): void {
  if (actions.push(action) > 1) return;
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      for (const each of actions) each();
      if (RAISED_AGAIN.includes(signal)) process.kill(process.pid, signal);
      else process.exit(128 + constants.signals[signal]);
    });
  }
}

const CALL_WORK = new Script("work()");

/**
 * The result of `work`, or `undefined` if Ctrl-C cut it short. A signal's listener would have to wait for a search
 * that never yields, but a script can be broken off anywhere. So trust nothing that the work was changing.
 */
export function unlessInterrupted<Result>(work: () => Result): Result | undefined {
  try {
    Object.assign(globalThis, { work });
    return CALL_WORK.runInThisContext({ breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if (codeOf(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return undefined;
    throw error;
  }
}
