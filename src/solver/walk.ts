import { Cursor } from "../puzzle/cursor.js";
import { type Move, positionsAlong, reverse } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { turnsOf } from "../table/turns.js";
import type { Budget } from "./budget.js";
import { Portfolio } from "./portfolio.js";
import { ask, isSettled, offer } from "./question.js";
import type { Random } from "./random.js";

/** A position whose distance takes more work to prove is passed over. */
const WORK_PER_PROOF = 50_000;
/** A walk ends after so many stretches in a row that got no farther. */
const PATIENCE = 20;
const LONGEST_STRETCH = 12;

/**
 * Climbs away from the goal in random stretches, and keeps each that is proven to lose no ground. Returns the positions
 * of a shortest solution from where it ends, by their distance: from the goal up to `distance`, if it got that far.
 *
 * Which solution the proof finds decides what a seed of `generate` and `pack` gives, and teachers keep their seeds.
 * So the portfolio's first `WORK_PER_PROOF`, without stubborn sets, must stay as it is.
 */
export function walkOutward(puzzle: Puzzle, distance: number, random: Random, budget: Budget): Position[] {
  const turns = turnsOf(puzzle.rules);
  const cursor = new Cursor(puzzle, puzzle.goal, "backward").load(puzzle.goal, turns[random(0, turns.length - 1)]);
  let solution: readonly Move[] = [];

  for (let setbacks = 0; solution.length < distance && setbacks < PATIENCE; ) {
    const before = cursor.path.length;
    wander(cursor, Math.min(distance - solution.length + random(0, 4), LONGEST_STRETCH), random);
    const question = ask({ puzzle, start: cursor.position, turn: cursor.turn });
    offer(question, [...cursor.path.slice(before).map(reverse).reverse(), ...solution]);
    const portfolio = new Portfolio(question, budget, budget.room, "every");
    while (!isSettled(question) && portfolio.work < WORK_PER_PROOF) portfolio.step();
    budget.spend(1);

    const proven = isSettled(question) ? question.bounds.best : undefined;
    setbacks = proven && proven.length > solution.length ? 0 : setbacks + 1;
    if (proven && proven.length >= solution.length) solution = proven;
    else while (cursor.path.length > before) cursor.undo();
  }
  return positionsAlong(cursor.position, solution)
    .reverse()
    .slice(0, distance + 1);
}

/** Plays random moves, and turns straight back only in a dead end. */
function wander(cursor: Cursor, steps: number, random: Random): void {
  for (let step = 0; step < steps; step++) {
    const moves = cursor.legalMoves();
    const onward = moves.filter((move) => reverse(move) !== cursor.path.at(-1));
    const choices = onward.length > 0 ? onward : moves;
    if (choices.length > 0) cursor.play(choices[random(0, choices.length - 1)]);
  }
}
