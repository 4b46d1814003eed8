import { RULE_NAMES } from "../../puzzle/rules.js";
import { type Cell, rowsOf } from "../board/grid.js";
import type { Problem } from "../game.js";
import { load, save, useStored } from "../storage.js";

// A draft is a problem that need not be valid, but whose two sides have the same shape.

export const SIDES = ["start", "goal"] as const;
type Side = (typeof SIDES)[number];

const MOST_UNDOS = 200;

export interface Drawing {
  draft: Problem;
  change(draft: Problem): void;
  /** Absent if there is nothing to take back. */
  undo?: () => void;
}

/** The editor's draft and the way back through its changes, which all tabs share. */
export function useDrawing(untouched: Problem): Drawing {
  const [, store] = useStored("drawing");
  // Read anew at each change, so that what it replaces goes to Undo even if this tab has not shown it yet.
  const present = (): Problem => readDraft(load("drawing")) ?? untouched;
  const past = (): string[] => load("earlier-drawings").split("\n").filter(Boolean);

  /** The last of these becomes the draft. */
  function keep(drafts: readonly string[]): void {
    save("earlier-drawings", drafts.slice(-MOST_UNDOS - 1, -1).join("\n"));
    store(drafts[drafts.length - 1]);
  }
  function change(next: Problem): void {
    const [before, after] = [present(), next].map(writeDraft);
    if (before !== after) keep([...past(), before, after]);
  }
  return { draft: present(), change, undo: past().length > 0 ? () => keep(past()) : undefined };
}

export function writeDraft({ start, goal, rules }: Problem): string {
  return `${rowsOf(start).join("/")}/ ${rowsOf(goal).join("/")}/ ${rules}`;
}

/** `undefined` unless `writeDraft` wrote the text. */
function readDraft(text: string): Problem | undefined {
  const [, start, goal, names] = /^((?:[A-Z.#]+\/)+) ((?:[A-Z.#]+\/)+) (\S*)$/.exec(text) ?? [];
  if (!start) return undefined;
  const rules = RULE_NAMES.filter((name) => names.split(",").includes(name));
  return resize({ start, goal, rules }, start.indexOf("/"), rowsOf(start).length);
}

export function resize(draft: Problem, width: number, height: number): Problem {
  return mapSides(draft, (rows) =>
    Array.from({ length: height }, (_, row) => (rows[row] ?? "").slice(0, width).padEnd(width, ".")),
  );
}

/** A hole that is made or filled on one side is made or filled on the other. */
export function paint(draft: Problem, side: Side, { row, column }: Cell, brush: string): Problem {
  return mapSides(draft, (rows, each) => {
    const painted = each === side || brush === "#" ? brush : rows[row][column].replace("#", ".");
    return rows.map((text, index) => (index === row ? text.slice(0, column) + painted + text.slice(column + 1) : text));
  });
}

export function mapSides(draft: Problem, change: (rows: string[], side: Side) => string[]): Problem {
  const [start, goal] = SIDES.map((side) => change(rowsOf(draft[side]), side).join("/"));
  // The library ends a single row with a slash.
  const end = start.includes("/") ? "" : "/";
  return { start: start + end, goal: goal + end, rules: draft.rules };
}
