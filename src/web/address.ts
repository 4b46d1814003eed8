import { HEURISTICS, type HeuristicName } from "../heuristics/heuristics.js";
import { understood } from "../library/describe.js";
import { newGame as begin, replay } from "../library/game.js";
import { problemUnder } from "../library/problem.js";
import { TRACED_ALGORITHMS, type TracedAlgorithm } from "../library/trace.js";
import { InputError, tryReading } from "../notation/faults.js";
import { LINK_VERSION, writePageLink } from "../notation/page-link.js";
import { problemFor } from "../notation/problem.js";
import { readWritten } from "../notation/write-board.js";
import type { Problem } from "../puzzle/puzzle.js";
import { RULE_NAMES } from "../puzzle/rules.js";
import { type Game, newGame } from "./game.js";

export const BOARD_SCREENS = ["puzzles", "paste", "editor", "checker"] as const;
const SCREENS = ["play", ...BOARD_SCREENS, "learn"] as const;
export type Screen = (typeof SCREENS)[number];

/** Which search Learn shows for the game's position, and how far it has come. */
export interface Lesson {
  readonly algorithm: TracedAlgorithm;
  readonly heuristic: HeuristicName;
  readonly step: number;
}

export const FIRST_LESSON: Lesson = { algorithm: "ida", heuristic: "misplaced", step: 0 };

/** All that the page's address holds. */
export interface Place {
  readonly screen: Screen;
  readonly game: Game;
  readonly lesson: Lesson;
}

export function placeOf(problem: Problem): Place {
  return { screen: "play", game: newGame(problem), lesson: FIRST_LESSON };
}

const MAX_LENGTH = 100_000;

/** The part of the address after the `#`. */
export function writeAddress({ screen, game, lesson }: Place): string {
  const isLessonBegun = screen === "learn" || JSON.stringify(lesson) !== JSON.stringify(FIRST_LESSON);
  return writePageLink(understood(game), {
    moves: game.moves.join(","),
    played: game.played,
    ...(screen !== "play" && { screen }),
    ...(isLessonBegun && lesson),
  });
}

/** The place that an address names, or `undefined` if it is damaged. */
export function readAddress(fragment: string): Place | undefined {
  const fields = new URLSearchParams(fragment.slice(0, MAX_LENGTH));
  let isDamaged = false;

  function checked<T>(value: T, isValid: boolean): T {
    isDamaged ||= !isValid;
    return value;
  }
  const among = <T extends string>(choices: readonly T[], text: string): T =>
    checked(text as T, choices.includes(text as T));
  const count = (name: string): number => checked(Number(fields.get(name)), /^\d{1,9}$/.test(fields.get(name) ?? "0"));
  const list = (name: string): string[] => fields.get(name)?.split(",").filter(Boolean) ?? [];

  const version = count("v");
  const played = count("played");
  const moves = list("moves");
  const rules = list("rules").map((name) => among(RULE_NAMES, name));
  const screen = among(SCREENS, fields.get("screen") ?? "play");
  const lesson = {
    algorithm: among(TRACED_ALGORITHMS, fields.get("algorithm") ?? FIRST_LESSON.algorithm),
    heuristic: among(HEURISTICS, fields.get("heuristic") ?? FIRST_LESSON.heuristic),
    step: count("step"),
  };
  if (isDamaged || version < 1 || version > LINK_VERSION || played > moves.length) return undefined;

  const game = tryReading(() => {
    const [start, goal] = ["start", "goal"].map((name) => readWritten(fields.get(name) ?? ""));
    const problem = problemUnder(problemFor(start, goal), rules);
    const legal = replay(begin(problem), moves.join(" ")).steps.map(({ move }) => move);
    return checked({ ...problem, moves, played }, String(legal) === String(moves));
  });
  return isDamaged || game instanceof InputError ? undefined : { screen, game, lesson };
}
