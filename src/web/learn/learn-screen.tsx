import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { factsOf } from "../../library/lesson.js";
import { stateOf } from "../../library/moves.js";
import { TRACED_ALGORITHMS } from "../../library/trace.js";
import * as words from "../../messages/page/learn.js";
import * as reasons from "../../messages/reasons.js";
import { FIRST_LESSON, type Lesson } from "../address.js";
import { Button, Notice, Radios, Select } from "../controls.js";
import { useJob } from "../engine/engine.js";
import { ask, type Game, goTo, questionOf } from "../game.js";
import { Player, usePlayback } from "../player.js";
import { usePreference } from "../storage.js";
import { useWords } from "../use-words.js";
import { CensusChart, NodesChart } from "./charts.js";
import { beginningsOf, momentAt } from "./moment.js";
import { Listing, Narration, NodeBoard, OpenList } from "./narration.js";
import { Tree } from "./tree.js";

const SPEEDS = ["slow", "normal", "fast", "fastest"] as const;
const STEP_MILLISECONDS = { slow: 2500, normal: 900, fast: 200, fastest: 15 };

interface Props {
  game: Game;
  lesson: Lesson;
  setLesson: (lesson: Lesson) => void;
}

export function LearnScreen({ game, lesson, setLesson }: Props): JSX.Element {
  const [say, sayReason] = [useWords(words), useWords(reasons)];
  const { goal, rules } = game;
  // A game that is won leaves nothing to search for, so its lesson is about its start.
  const question = questionOf(ask(stateOf, questionOf(game)).board === goal ? goTo(game, 0) : game);
  const { board, runner, turn } = ask(stateOf, question);
  const { heuristics, hasParity } = factsOf({ goal, rules });
  const heuristic = heuristics.includes(lesson.heuristic) ? lesson.heuristic : FIRST_LESSON.heuristic;
  const { algorithm } = lesson;
  const result = useJob("solve", [question]).findings.at(0);
  const { findings: iterations, ending } = useJob("trace", { ...question, algorithm, heuristic });

  const beginnings = beginningsOf(iterations);
  const lastStep = Math.max(0, beginnings[iterations.length] - 1);
  const at = ending ? Math.min(lesson.step, lastStep) : lesson.step;
  const moment = useMemo(() => momentAt(iterations, at), [iterations, at]);
  const nextIteration = beginnings.find((beginning) => beginning > at && beginning <= lastStep);
  const isSolved = iterations.at(-1)?.steps.at(-1)?.event === "goal";

  const [speed, setSpeed] = usePreference("speed", SPEEDS, "normal");
  const playback = usePlayback(at, lastStep, (step) => setLesson({ ...lesson, step }), STEP_MILLISECONDS[speed]);
  function begin(change: Partial<Lesson>): void {
    playback.setRunning(false);
    setLesson({ algorithm, heuristic, ...change, step: 0 });
  }

  // The census is of games that begin, with the first side to move and no knight in the middle of a run.
  const isCounted = !runner && turn === ask(stateOf, questionOf(goTo(game, 0))).turn;
  const here = isCounted && result?.status === "solved" ? result.distance : undefined;
  const { threshold } = moment?.iteration ?? {};
  const heading = moment && threshold !== undefined && say.iteration(moment.iterationNumber, threshold);
  const told = moment && {
    algorithm,
    moment,
    hasParity,
    isUnsolvable: result?.status === "unsolvable",
    hasStrongerHeuristic: heuristic !== heuristics.at(-1),
  };
  return (
    <>
      <Notice>
        {result?.status === "unsolvable" && say.unsolvable(reasons.describeCause(result.cause, sayReason))}
      </Notice>
      {runner && <p class="note">{say.newMove(runner)}</p>}
      <div class="card learn">
        <section class="settings">
          <b>{say.algorithm}</b>
          <Radios
            label={say.algorithm}
            choices={TRACED_ALGORITHMS}
            names={say.algorithms}
            chosen={algorithm}
            onChoose={(chosen) => begin({ algorithm: chosen })}
          />
          <b>{say.heuristic}</b>
          <Radios
            label={say.heuristic}
            choices={heuristics}
            names={say.heuristics}
            chosen={heuristic}
            onChoose={(chosen) => begin({ heuristic: chosen })}
          />
        </section>
        <section class="transport">
          <Player {...playback} labels={say.player} />
          <Select label={say.speed} choices={SPEEDS} names={say.speeds} chosen={speed} onChoose={setSpeed} />
          {algorithm === "ida" && (
            <Button label={say.nextIteration} onClick={!!nextIteration && (() => playback.go(nextIteration))} />
          )}
          <Button
            label={isSolved || !ending ? say.toSolution : say.toEnd}
            onClick={ending && at < lastStep && (() => playback.go(lastStep))}
          />
        </section>
        <NodeBoard {...game} start={board} heuristic={heuristic} node={moment?.nodes[moment.step.node]} />

        <section class="narration">
          <div class="heading">
            <h2>{heading || say.algorithms[algorithm]}</h2>
            <p class="note">{moment && say.progress(at, lastStep, moment.expanded, moment.fates.includes("skip"))}</p>
          </div>
          <div role="status" aria-live={playback.isRunning ? "off" : "polite"}>
            {told ? <Narration {...told} /> : <p>{ending ? say.noSearch : say.preparing}</p>}
          </div>
        </section>
        {told && algorithm === "astar" && <OpenList {...told} />}
        <section class="search-tree">
          {moment && <Tree moment={moment} />}
          {moment && <p class="note">{say.treeKey[algorithm]}</p>}
        </section>
        <section class="code">{told && <Listing {...told} />}</section>
      </div>

      <div class="charts">
        <NodesChart question={question} />
        <CensusChart question={question} here={here} />
      </div>
    </>
  );
}
