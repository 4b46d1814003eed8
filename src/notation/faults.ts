import { describeFault, en } from "../messages/faults.js";
import type { Fault, Place } from "./fault-details.js";

export type { Fault, Place };

/** Input that cannot be read, or could mean two things. `fault` and `place` hold the facts of the message. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly fault: Fault,
    readonly place: Place = {},
  ) {
    super(describeFault({ fault, place }, en));
  }
}

/** A fault at a token, a cell or a row. */
export function faultAt({ line, column }: Place, fault: Fault): InputError {
  return new InputError(fault, line ? { line, column } : {});
}

/** The result of `read`, or the reason why there is none. */
export function tryReading<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
