import type { Cause, Progress, SolveResult } from "../../index.js";
import { useJob } from "../engine/engine.js";
import { type Game, type Question, questionOf } from "../game.js";

/** All that any search has proven or found about a question. An unsolvable one is `Infinity` moves away. */
export interface Known {
  readonly lowerBound: number;
  readonly upperBound: number;
  /** Set once the bounds have met. */
  readonly distance?: number;
  readonly best?: readonly string[];
  readonly cause?: Cause;
}

const memory = new Map<string, Known>();

/** Adds a search's news to what earlier ones have left, so that stopping or repeating one loses nothing. */
export function knownAbout(question: Question, news?: SolveResult | Progress): Known {
  const key = JSON.stringify(question);
  const old = memory.get(key) ?? { lowerBound: 0, upperBound: Infinity };
  const { lowerBound: lower = 0, upperBound = Infinity, best, cause = old.cause } = news ? boundsIn(news) : old;
  const better = upperBound < old.upperBound ? { upperBound, best } : old;
  const lowerBound = Math.max(lower, old.lowerBound);
  const known = { ...better, lowerBound, cause, distance: lowerBound === better.upperBound ? lowerBound : undefined };
  memory.set(key, known);
  return known;
}

/** What is known about the game's position, with a short search if one is wanted. */
export function useKnown(game: Game, isWanted: boolean): Known {
  const question = questionOf(game);
  return knownAbout(question, useJob("solve", isWanted ? [question] : undefined).findings.at(0));
}

function boundsIn(news: SolveResult | Progress): Partial<Known> {
  if ("cause" in news) return { lowerBound: Infinity, cause: news.cause };
  return "distance" in news ? { lowerBound: news.distance, upperBound: news.distance, best: news.moves } : news;
}
