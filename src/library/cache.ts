import type { Puzzle } from "../puzzle/puzzle.js";
import { Layers } from "../solver/layers.js";
import { Solver } from "../solver/solver.js";

/** Besides the puzzle in use, so many are remembered, as long as their tables are no larger together. */
const MAX_IDLE = 16;
const MAX_IDLE_BYTES = 64 * 2 ** 20;

/** Most recently used first. Only the first keeps its layers. */
let solvers: Solver[] = [];
let layers: Layers | undefined;

/** The solver that has worked on this puzzle before, if it is still remembered and not in the middle of growing. */
export function solverFor(puzzle: Puzzle): Solver {
  const solver = solvers[0]?.puzzle.id === puzzle.id ? solvers[0] : bringToFront(puzzle);
  return solver.isGrowing ? new Solver(puzzle) : solver;
}

export function layersFor(puzzle: Puzzle): Layers {
  const solver = solverFor(puzzle);
  if (layers?.solver !== solver) layers = new Layers(solver);
  return layers;
}

function bringToFront(puzzle: Puzzle): Solver {
  const solver = solvers.find((known) => known.puzzle.id === puzzle.id) ?? new Solver(puzzle);
  let room = MAX_IDLE_BYTES;
  const idle = solvers.filter((other) => {
    const bytes = other.table?.bytes ?? 0;
    if (other === solver || bytes > room) return false;
    room -= bytes;
    return true;
  });
  solvers = [solver, ...idle.slice(0, MAX_IDLE)];
  layers = undefined;
  return solver;
}
