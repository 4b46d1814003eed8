import fc from "fast-check";
import { expect, test } from "vitest";
import { pageOpeningWith, writePageLink } from "../src/notation/page-link.ts";
import { FIRST_LESSON, readAddress, writeAddress } from "../src/web/address.ts";
import { seeded } from "./support/arbitraries.js";

const WHOLE =
  "start=B../.%23./W.W&goal=W../.%23./W.B&rules=plays,white-first&moves=c1-a2-c3,a3-c2&played=1" +
  "&screen=learn&algorithm=astar&heuristic=none&step=12&v=2";
const GUARINI = "start=B.B/.../W.W&goal=W.W/.../B.B";

// As release 1.0.0 wrote them.
test.each([
  ["a game", "B.B/.../W.W", "W.W/.../B.B", "a1-b3,c1-a2", 1],
  ["holes", "B###/...W/BW.#/..##", "W###/...B/WB.#/..##", "a4-c3,c3-b1", 2],
  ["no moves", "BWBBW/WB.BB/BWBBB/WBWWB/WWWWW", "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW", "", 0],
  ["a single row", "W.B....../", "B.W....../", "", 0],
  ["no empty square", "WB/BW", "BW/WB", "", 0],
  ["no knight", "../..", "../..", "", 0],
  ["letters that elsewhere mean other things", "XO./E.N/...", "OX./N.E/...", "a3-b1", 1],
  ["two halves that look like a start and a goal", "W.B/.../B.W/...", "B.W/.../W.B/...", "", 0],
  ["a row of holes", "W.B/###/...", "B.W/###/...", "a3-b1", 0],
])("a released link opens whole: %s", (_, start, goal, moves, played) => {
  const link = `start=${start}&goal=${goal}&moves=${moves}&played=${played}&v=1`.replaceAll("#", "%23");
  const { screen, game, lesson } = readAddress(link);
  expect(game).toMatchObject({ start, goal, rules: [] });
  expect([game.moves.join(), game.played, screen, lesson]).toEqual([moves, played, "play", FIRST_LESSON]);
});

test("an address holds the screen, the rules and the lesson, and no part of one passes for whole", () => {
  const place = readAddress(WHOLE);
  expect(place).toMatchObject({ screen: "learn", lesson: { algorithm: "astar", heuristic: "none", step: 12 } });
  expect(place.game.rules).toEqual(["plays", "white-first"]);
  expect(writeAddress(place)).toBe(WHOLE);
  for (let length = 0; length < WHOLE.length; length++) expect(readAddress(WHOLE.slice(0, length))).toBeUndefined();
});

test.each([
  "moves=a1-a2",
  "moves=a1-b3,a1-b3",
  "moves=a1-b3-c1",
  "moves=a1-b3&played=2",
  "moves=a1b3",
  "rules=black-first&moves=a1-b3",
  "rules=white-first,black-first",
  "rules=castling",
  "screen=constructor",
  "algorithm=dfs",
  "heuristic=mine",
  "step=-1",
  "v=3",
  "start=guarini",
  "problem=W.W/.../B.B",
  "problem=W.R/.../B.B&limit=9",
])("an address with %s is damaged", (fields) => {
  expect(readAddress(`${GUARINI}&v=2`)).toBeDefined();
  expect(readAddress(`${fields}&${GUARINI}&v=2`)).toBeUndefined();
});

test("any text is a place that writes the same place again, or is damaged", () => {
  const piece = fc.constantFrom(..."WBX./#&=,-%1a \n", "%23", "c1", "plays", "unattacked", "");
  const edits = fc.array(fc.tuple(fc.nat(WHOLE.length), fc.nat(3), piece), { maxLength: 3 });
  const edit = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
  fc.assert(
    fc.property(edits, (list) => {
      const place = readAddress(list.reduce(edit, WHOLE));
      if (place) expect(readAddress(writeAddress(place))).toEqual(place);
    }),
    seeded(Number(process.env.FUZZ_RUNS ?? 1000)),
  );
});

test("an address keeps a teacher's problem", () => {
  const link = `${GUARINI}&problem=B%23./..W&limit=20&screen=checker&v=2`;
  expect(readAddress(link).homework).toEqual({ problem: "B#./..W", limit: 20 });
  expect(writeAddress(readAddress(link))).toBe(link);
});

test("the command's link goes into the page's tag", () => {
  const link = writePageLink({ start: "W#./..B", goal: "B#./..W", rules: [] });
  expect(pageOpeningWith('<meta name="opening" content="">', link)).toBe(
    '<meta name="opening" content="start=W%23./..B&amp;goal=B%23./..W&amp;v=2">',
  );
});
