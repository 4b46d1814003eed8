import { HEURISTICS } from "../heuristics/heuristics.js";
import { stateOf } from "../library/moves.js";
import { TRACED_ALGORITHMS, type TraceChoice } from "../library/trace.js";
import { InputError } from "../notation/faults.js";
import { type Homework, LINK_VERSION, writePageLink } from "../notation/page-link.js";
import { judgePuzzle } from "../notation/problem.js";
import { RULE_NAMES } from "../puzzle/rules.js";
import { ask, type Game, goTo, newGame, type Problem, questionOf } from "./game.js";

export const BOARD_SCREENS = ["puzzles", "paste", "editor", "checker"] as const;
const SCREENS = ["play", ...BOARD_SCREENS, "learn"] as const;
type Screen = (typeof SCREENS)[number];

/** Which search Learn shows for the game's position, and how far it has come. */
export interface Lesson extends TraceChoice {
  readonly step: number;
}

export const FIRST_LESSON: Lesson = { algorithm: "ida", heuristic: "misplaced", step: 0 };

/** All that the page's address holds. */
export interface Place {
  readonly screen: Screen;
  readonly game: Game;
  readonly lesson: Lesson;
  readonly homework?: Homework;
}

export function placeOf(problem: Problem): Place {
  return { screen: "play", game: newGame(problem), lesson: FIRST_LESSON };
}

const MAX_LENGTH = 100_000;

/** The part of the address after the `#`. */
export function writeAddress({ screen, game, lesson, homework }: Place): string {
  const isLessonBegun = screen === "learn" || JSON.stringify(lesson) !== JSON.stringify(FIRST_LESSON);
  return writePageLink(game, {
    moves: game.moves.join(","),
    played: game.played,
    ...homework,
    ...(screen !== "play" && { screen }),
    ...(isLessonBegun && lesson),
  });
}

/** The place that an address names, or `undefined` if it is damaged. */
export function readAddress(fragment: string): Place | undefined {
  const fields = new URLSearchParams(fragment.slice(0, MAX_LENGTH));
  const field = (name: string, unlessGiven = ""): string => fields.get(name) ?? unlessGiven;
  const list = (name: string): string[] => field(name).split(",").filter(Boolean);
  const count = (name: string): number => Number(whole(/^\d{1,9}$/.exec(field(name, "0"))));
  const among = <T extends string>(names: readonly T[], text: string): T => whole(names.find((name) => name === text));
  const board = (name: string): string => among([stateOf(field(name), {}).board], field(name));

  try {
    whole(count("v") >= 1 && count("v") <= LINK_VERSION);
    const rules = list("rules").map((name) => among(RULE_NAMES, name));
    const game = { start: board("start"), goal: board("goal"), rules, moves: list("moves"), played: count("played") };
    const { moves } = ask(stateOf, questionOf(goTo(game, Infinity)));
    whole(`${moves}` === `${game.moves}` && game.played <= moves.length);
    const homework = fields.has("problem") ? { problem: board("problem"), limit: whole(count("limit")) } : undefined;
    if (homework) judgePuzzle({ goal: homework.problem });
    const lesson = {
      algorithm: among(TRACED_ALGORITHMS, field("algorithm", FIRST_LESSON.algorithm)),
      heuristic: among(HEURISTICS, field("heuristic", FIRST_LESSON.heuristic)),
      step: count("step"),
    };
    return { screen: among(SCREENS, field("screen", "play")), game, lesson, homework };
  } catch (error) {
    if (error instanceof InputError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** @throws {RangeError} unless there is a value. */
function whole<T>(value: T): NonNullable<T> {
  if (!value) throw new RangeError("the link is damaged");
  return value;
}
