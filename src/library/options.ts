import { HEURISTICS } from "../search/bounds/heuristics.js";
import { ALGORITHMS, type SearchOptions } from "../search/solver.js";

/** Callers in plain JavaScript have no compiler to tell them, and a misspelt value must not pass for the default. */
export function checkOptions({ limit, algorithm, heuristic, timeout, memory }: SearchOptions): void {
  if (limit !== undefined && !(limit === Infinity || (Number.isInteger(limit) && limit >= 0))) {
    throw new RangeError("limit must be a whole number from 0 up, or Infinity");
  }
  if (algorithm !== undefined && !ALGORITHMS.includes(algorithm)) {
    throw new RangeError(`algorithm must be one of ${ALGORITHMS.join(", ")}`);
  }
  if (heuristic !== undefined && !HEURISTICS.includes(heuristic)) {
    throw new RangeError(`heuristic must be one of ${HEURISTICS.join(", ")}`);
  }
  if (timeout !== undefined && !(timeout > 0)) throw new RangeError("timeout must be a positive number of seconds");
  if (memory !== undefined && !(memory > 0)) throw new RangeError("memory must be a positive number of megabytes");
}
