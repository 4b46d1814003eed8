import { mdiFlagCheckered, mdiSkipForward } from "@mdi/js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { heuristicsFor } from "../../heuristics/heuristics.js";
import { TRACED_ALGORITHMS } from "../../library/trace.js";
import * as words from "../../messages/page/learn.js";
import * as reasons from "../../messages/reasons.js";
import type { Problem } from "../../puzzle/puzzle.js";
import { FIRST_LESSON, type Lesson } from "../address.js";
import { Button, Choice, Notice, Player, Select } from "../controls.js";
import { useJob } from "../engine/use-job.js";
import { usePreference } from "../storage.js";
import { useAutoplay } from "../use-autoplay.js";
import { useWords } from "../use-words.js";
import { CensusChart, NodesChart } from "./charts.js";
import { Listing, OpenList } from "./listing.js";
import { beginningsOf, momentAt } from "./moment.js";
import { Narration } from "./narration.js";
import { NodeBoard } from "./node-board.js";
import { Tree } from "./tree.js";

const SPEEDS = ["slow", "normal", "fast", "fastest"] as const;
const STEP_MILLISECONDS = { slow: 2500, normal: 900, fast: 200, fastest: 15 };

interface Props {
  problem: Problem;
  lesson: Lesson;
  setLesson: (lesson: Lesson) => void;
}

export function LearnScreen({ problem, lesson, setLesson }: Props): JSX.Element {
  const [say, sayReason] = [useWords(words), useWords(reasons)];
  const { algorithm } = lesson;
  const hasParity = !problem.puzzle.rules.plays;
  const heuristics = heuristicsFor(problem.puzzle);
  const heuristic = heuristics.includes(lesson.heuristic) ? lesson.heuristic : FIRST_LESSON.heuristic;
  const result = useJob("solve", [problem]).findings.at(0);
  const { findings: iterations, ending } = useJob("trace", { problem, algorithm, heuristic });

  const beginnings = beginningsOf(iterations);
  const lastStep = Math.max(0, beginnings[iterations.length] - 1);
  const at = ending ? Math.min(lesson.step, lastStep) : lesson.step;
  const moment = useMemo(() => momentAt(iterations, at), [iterations, at]);
  const nextIteration = beginnings.find((beginning) => beginning > at && beginning <= lastStep);
  const isSolved = iterations.at(-1)?.steps.at(-1)?.event === "goal";

  const [speed, setSpeed] = usePreference("speed", SPEEDS, "normal");
  const go = (step: number): void => setLesson({ ...lesson, step });
  const [isRunning, setRunning] = useAutoplay(lesson, at < lastStep, () => go(at + 1), STEP_MILLISECONDS[speed]);

  return (
    <>
      <Notice>
        {result?.status === "unsolvable" && say.unsolvable(reasons.describeCause(result.cause, sayReason))}
      </Notice>
      <div class="card learn">
        <section class="settings">
          <b>{say.algorithm}</b>
          <Choice
            label={say.algorithm}
            choices={TRACED_ALGORITHMS}
            chosen={algorithm}
            onChoose={(chosen) => setLesson({ heuristic, algorithm: chosen, step: 0 })}
            labelOf={(name) => say.algorithms[name]}
          />
          <b>{say.heuristic}</b>
          <Choice
            label={say.heuristic}
            choices={heuristics}
            chosen={heuristic}
            onChoose={(chosen) => setLesson({ algorithm, heuristic: chosen, step: 0 })}
            labelOf={(name) => say.heuristics[name]}
          />
        </section>
        <NodeBoard problem={problem} heuristic={heuristic} node={moment?.nodes[moment.step.node]} />

        <section class="transport">
          <Player at={at} length={lastStep} onGo={go} isRunning={isRunning} onRun={setRunning} labels={say.player} />
          <Select
            label={say.speed}
            choices={SPEEDS}
            chosen={speed}
            onChoose={setSpeed}
            labelOf={(name) => say.speeds[name]}
          />
          {algorithm === "ida" && (
            <Button
              icon={mdiSkipForward}
              label={say.nextIteration}
              isDisabled={nextIteration === undefined}
              onClick={() => go(nextIteration ?? at)}
            />
          )}
          <Button
            icon={mdiFlagCheckered}
            label={isSolved || !ending ? say.toSolution : say.toEnd}
            isDisabled={!ending || at === lastStep}
            onClick={() => go(lastStep)}
          />
        </section>

        <section class="narration">
          <div class="heading">
            <h2>
              {moment?.iteration.threshold === undefined
                ? say.algorithms[algorithm]
                : say.iteration(moment.iterationNumber, moment.iteration.threshold)}
            </h2>
            {moment && (
              <p>
                {say.progress(
                  at,
                  lastStep,
                  moment.fates.filter((fate) => fate === "expand").length,
                  moment.fates.includes("skip"),
                )}
              </p>
            )}
          </div>
          <div role="status" aria-live={isRunning ? "off" : "polite"}>
            {moment ? (
              <Narration
                algorithm={algorithm}
                moment={moment}
                hasParity={hasParity}
                isUnsolvable={result?.status === "unsolvable"}
              />
            ) : (
              <p>{ending ? say.noSearch : say.preparing}</p>
            )}
          </div>
        </section>

        <section class="search-tree">
          {moment && <Tree moment={moment} />}
          {moment && <p class="note">{say.treeKey[algorithm]}</p>}
        </section>
        <section class="code">
          <Listing algorithm={algorithm} moment={moment} hasParity={hasParity} />
          {moment && algorithm === "astar" && <OpenList moment={moment} />}
        </section>
      </div>

      <div class="charts">
        <NodesChart problem={problem} />
        <CensusChart puzzle={problem.puzzle} here={result?.status === "solved" ? result.distance : undefined} />
      </div>
    </>
  );
}
