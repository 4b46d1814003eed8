import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, legalMoves, solve } from "../src/index.ts";
import { DIFFICULTIES, drawAt, rangesUpTo } from "../src/library/difficulty.ts";
import { stateOf } from "../src/library/moves.ts";
import { placeOf, readAddress, writeAddress } from "../src/web/address.ts";
import { ask, embarkOn, goTo, play, questionOf } from "../src/web/game.ts";
import { knownAbout } from "../src/web/play/known.ts";
import { seeded } from "./support/arbitraries.js";

test.each([[[]], [["plays"]], [["plays", "alternate"]], [["black-first"]], [["plays", "unattacked"]]])(
  "under the rules %j, any game survives its address, and a solution from it ends at the goal",
  (rules) => {
    const place = placeOf({ start: "B../.../..W", goal: "W../.../..B", rules });
    const property = fc.property(fc.array(fc.nat(9), { maxLength: 12 }), (choices) => {
      let { game } = place;
      for (const choice of choices) {
        const moves = ask(legalMoves, questionOf(game));
        game =
          choice === 0 || moves.length === 0 ? goTo(game, game.played - 1) : play(game, moves[choice % moves.length]);
      }
      const { moves = [], distance } = ask(solve, questionOf(game));
      if (moves.length > 0) {
        const promised = game.played + distance;
        game = embarkOn(game, moves);
        expect(ask(stateOf, questionOf(goTo(game, Infinity))).board).toBe(game.goal);
        expect(game.moves.length).toBeLessThanOrEqual(promised);
      }
      expect(readAddress(writeAddress({ ...place, game })).game).toEqual(game);
    });
    fc.assert(property, seeded(100));
  },
);

test("what any search has shown stays known", () => {
  const question = { start: "a question of its own" };
  knownAbout(question, { lowerBound: 2, upperBound: 4, best: ["long"] });
  expect(knownAbout(question, { lowerBound: 0 })).toMatchObject({ lowerBound: 2, best: ["long"], distance: undefined });
  knownAbout(question, { status: "solved", distance: 2, moves: ["short"] });
  expect(knownAbout(question, { status: "stopped", lowerBound: 1 })).toMatchObject({ distance: 2, best: ["short"] });
});

test.each([
  ["classic", [], 39],
  ["classic", ["plays"], 39],
  ["guarini", [], 16],
  ["guarini", ["plays"], 7],
  ["WWWWWW/....../....../....../....../BBBBBB", [], undefined],
])(
  "to %s under %j each difficulty is farther than the last, and the hardest is the farthest",
  (goal, rules, farthest) => {
    const drawn = DIFFICULTIES.map((name) => drawAt(name, { goal, rules }));
    const distances = drawn.map(({ start }) => distance(start, { goal, rules }));
    for (const level of [1, 2, 3]) expect(distances[level]).toBeGreaterThan(distances[level - 1]);
    expect(drawn[3].mayBeHarder ? undefined : distances[3]).toBe(farthest);
  },
);

test("no distance has two difficulties", () => {
  expect(rangesUpTo(39).slice(0, 3).flat()).toEqual([4, 6, 9, 13, 17, 24]);
  for (let far = 4; far <= 60; far++) {
    const ranges = rangesUpTo(far);
    for (const level of [1, 2, 3]) expect(ranges[level][0]).toBeGreaterThan(ranges[level - 1][1]);
    expect(ranges[3][1]).toBe(far);
  }
});
