import { type Board, NO_SQUARE, type Square } from "./board.js";
import { BLACK, EMPTY, type Kind, type Position, WHITE } from "./position.js";

export const RULE_NAMES = ["plays", "alternate", "white-first", "black-first", "unattacked"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** The side that must move next, or `ANYONE`. */
export type Turn = Kind;
export const ANYONE: Turn = EMPTY;

/** How a puzzle departs from the standard rule, by which any knight may jump to an empty square. */
export interface Rules {
  readonly names: readonly RuleName[];
  /** None of the departures below holds. */
  readonly isStandard: boolean;
  /** A run of jumps by one knight is one move. */
  readonly plays: boolean;
  /** White and black move in turn. */
  readonly alternate: boolean;
  readonly first: Turn;
  /** No knight may land a jump away from one of another kind. */
  readonly unattacked: boolean;
}

export function createRules(given: readonly RuleName[]): Rules {
  const names = RULE_NAMES.filter((name) => given.includes(name));
  const first = names.includes("white-first") ? WHITE : names.includes("black-first") ? BLACK : ANYONE;
  const alternate = first !== ANYONE || names.includes("alternate");
  const [plays, unattacked] = [names.includes("plays"), names.includes("unattacked")];
  return { names, isStandard: names.length === 0, plays, alternate, first, unattacked };
}

export const STANDARD_RULES = createRules([]);

/** The same rules where a run can only be one jump, so that `plays` changes no distance. They keep their names. */
export function withSingleJumps({ names }: Rules): Rules {
  return { ...createRules(names.filter((name) => name !== "plays")), names };
}

/** Whether every move can be taken back by the next. */
export function isReversible(rules: Rules): boolean {
  return !rules.alternate && !rules.unattacked;
}

/** Only white and black can. */
export function canTakeTurns(kinds: readonly Kind[]): boolean {
  return `${kinds}` === `${[BLACK, WHITE]}`;
}

export function opponentOf(side: Kind): Kind {
  return side === WHITE ? BLACK : WHITE;
}

export function turnAfter(rules: Rules, moved: Kind): Turn {
  return rules.alternate ? opponentOf(moved) : ANYONE;
}

/** The square of a knight that the rules forbid this kind to land next to, or `NO_SQUARE`. */
export function attackerOf(board: Board, rules: Rules, position: Position, kind: Kind, landing: Square): Square {
  if (!rules.unattacked) return NO_SQUARE;
  for (const square of board.jumps[landing]) if (position[square] !== EMPTY && position[square] !== kind) return square;
  return NO_SQUARE;
}
