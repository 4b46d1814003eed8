import { load, save, useStored } from "../storage.js";
import { type Draft, readDraft, writeDraft } from "./draft.js";

const MOST_UNDOS = 200;

export interface Drawing {
  draft: Draft;
  change(draft: Draft): void;
  /** Absent if there is nothing to take back. */
  undo?: () => void;
}

/** The editor's draft and the way back through its changes, which all tabs share. */
export function useDraft(untouched: Draft): Drawing {
  const [, store] = useStored("drawing");
  // Read anew at each change, so that what it replaces goes to Undo even if this tab has not shown it yet.
  const present = (): Draft => readDraft(load("drawing")) ?? untouched;
  const past = (): string[] => load("earlier-drawings").split("\n").filter(Boolean);

  /** The last of these becomes the draft. */
  function keep(drafts: readonly string[]): void {
    save("earlier-drawings", drafts.slice(-MOST_UNDOS - 1, -1).join("\n"));
    store(drafts[drafts.length - 1]);
  }
  function change(next: Draft): void {
    const [before, after] = [present(), next].map(writeDraft);
    if (before !== after) keep([...past(), before, after]);
  }
  return { draft: present(), change, undo: past().length > 0 ? () => keep(past()) : undefined };
}
