import { useEffect, useState } from "preact/hooks";
import type { Position } from "../../puzzle/position.js";
import type { Problem } from "../../puzzle/puzzle.js";
import { Engine } from "./engine.js";
import type { Census } from "./jobs.js";
import { type Job, useJob } from "./use-job.js";

/** The first search has the processor to itself for this long at most. */
const HEAD_START_MILLISECONDS = 200;

const searcher = new Engine();
const tableKeeper = new Engine();
searcher.wake();

/** One worker searches while another builds the puzzle's whole table. Once that is there, every analysis is a few look-ups. */
export function useAnalysis(
  { puzzle, start }: Problem,
  position: Position,
): { analysis: Job<"analyse">; census?: Census } {
  const [mayBuild, setMayBuild] = useState(false);
  const { census } = useJob(tableKeeper, "census", mayBuild ? { puzzle, position: puzzle.goal } : undefined).findings;
  const hasTable = typeof census === "object";
  const analysis = useJob(hasTable ? tableKeeper : searcher, "analyse", { puzzle, position, start });

  useEffect(() => {
    const timer = setTimeout(() => setMayBuild(true), analysis.findings.solution ? 0 : HEAD_START_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [analysis.findings.solution]);
  useEffect(() => {
    if (hasTable && !analysis.ending) analysis.retry();
  }, [hasTable]);
  return { analysis, census };
}
