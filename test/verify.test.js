import fc from "fast-check";
import { expect, test } from "vitest";
import { solve, verify } from "../src/index.ts";
import { seeded } from "./support/arbitraries.js";
import { explore, replay } from "./support/brute-force.js";

const [START, GOAL] = ["B.B/.../W.W", "W.W/.../B.B"];
const best = solve(START).moves;

test("a shortest solution is right", () => {
  expect(verify(START, best)).toMatchObject({ status: "shortest", length: 16 });
  expect(verify(GOAL, [], { goal: GOAL })).toMatchObject({ status: "shortest", length: 0 });
});

test.each([
  ["a1-b3 b2-a1", "there is no knight on b2"],
  ["a1-b3 b3-b1", "b3 to b1 is not a knight's jump"],
  ["a1-b3 c1-b3", "b3 is not empty"],
  ["a1-b3 b3-d4", "the board has no square d4"],
])("%s is illegal: %s", (moves, reason) => {
  expect(verify(START, moves)).toMatchObject({ status: "illegal", number: 2, move: moves.slice(6), reason });
});

test("a run of jumps counts as several moves", () => {
  expect(verify(START, "a1-b3-a1-c2")).toMatchObject({ status: "incomplete", length: 3 });
});

test("a list that stops early is told how far it is", () => {
  expect(verify(START, best.slice(0, 11))).toMatchObject({ status: "incomplete", remaining: 5 });
});

test("a list that is too long is told which move first lost ground", () => {
  const known = explore(GOAL);
  const squares = ["a1", "a2", "a3", "b1", "b3", "c1", "c2", "c3"];
  const isLegal = (board, move) => verify(board, move, { goal: GOAL }).status !== "illegal";
  fc.assert(
    fc.property(fc.nat(16), fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), (kept, choices) => {
      const moves = best.slice(0, kept);
      for (const choice of choices) {
        const board = replay(START, moves);
        const legal = squares
          .flatMap((from) => squares.map((to) => `${from}-${to}`))
          .filter((move) => isLegal(board, move));
        moves.push(legal[choice % legal.length]);
      }
      moves.push(...solve(replay(START, moves), { goal: GOAL }).moves);
      const first = moves.findIndex((_, i) => known.get(replay(START, moves.slice(0, i + 1))).distance !== 15 - i);
      const expected =
        first < 0 ? { status: "shortest" } : { excess: moves.length - 16, number: first + 1, move: moves[first] };
      expect(verify(START, moves)).toMatchObject(expected);
    }),
    seeded(150),
  );
});
