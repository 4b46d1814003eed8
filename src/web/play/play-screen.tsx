import { mdiLightbulbOutline, mdiPlayCircleOutline, mdiShuffleVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DIFFICULTIES } from "../../library/difficulty.js";
import { legalMoves, stateOf } from "../../library/moves.js";
import * as words from "../../messages/page/play.js";
import type { Arrow } from "../board/board-view.js";
import { misplacedOn } from "../board/grid.js";
import { Button, Notice, Select, Switch } from "../controls.js";
import { useJob } from "../engine/engine.js";
import { ask, embarkOn, type Game, goTo, newGame, type Problem, play, questionOf, withFuture } from "../game.js";
import { Player, usePlayback } from "../player.js";
import { RulesPicker } from "../rules.js";
import { usePreference, useToggle } from "../storage.js";
import { useWords } from "../use-words.js";
import { Choices, SearchStatus } from "./analysis.js";
import { knownAbout, useKnown } from "./known.js";
import { PlayBoard } from "./play-board.js";
import { Summary } from "./summary.js";

const MOVE_MILLISECONDS = 650;

interface Props {
  game: Game;
  amend: (game: Game) => void;
  /** For a change that the browser's Back should undo. */
  visit: (game: Game) => void;
}

export function PlayScreen({ game, amend, visit }: Props): JSX.Element {
  const say = useWords(words);
  const { goal, rules, moves, played } = game;
  const question = questionOf(game);
  const [state, legal] = useMemo(() => [ask(stateOf, question), ask(legalMoves, question)] as const, [game]);
  const [isAnalysing, setAnalysing] = useToggle("analysis", "shown", "hidden");
  const [marksMisplaced, setMarksMisplaced] = useToggle("misplaced", "marked", "plain");
  const open = (problem: Problem): void => visit(newGame(problem));
  const [newPositionButton, newPositionControl] = useNewPosition(game, open);

  // Each of these belongs to one moment of the game, and lapses with it.
  const [request, setRequest] = useState<{ help: "hint" | "solution"; game: Game }>();
  const [preview, setPreview] = useState<{ move?: string; game: Game }>();
  const [shownMoves, setShownMoves] = useState<readonly string[]>();
  const help = request?.game === game ? request.help : undefined;

  const isAsked = isAnalysing || help !== undefined;
  const job = useJob("analyse", isAsked ? question : undefined);
  const analysis = job.findings.at(-1);
  const known = knownAbout(question, analysis ?? job.progress);
  const atStart = useKnown(goTo(game, 0), true);
  const solution = known.distance === undefined ? undefined : known.best;
  const hint = help === "hint" ? solution?.at(0) : undefined;

  const playback = usePlayback(played, moves.length, (to) => amend(goTo(game, to)), MOVE_MILLISECONDS);
  useLayoutEffect(() => playback.setRunning(moves === shownMoves), [moves]);
  useLayoutEffect(() => {
    if (help === "solution" && solution) show(solution);
  }, [help, solution]);

  function askFor(wanted: "hint" | "solution"): void {
    if (job.ending && !solution) job.retry();
    setRequest({ help: wanted, game });
  }

  function show(line: readonly string[]): void {
    const next = embarkOn(game, line);
    setShownMoves(next.moves);
    visit(next);
  }

  function change(next: Game): void {
    playback.setRunning(false);
    amend(next);
  }

  function switchAnalysis(isOn: boolean): void {
    setAnalysing(isOn);
    setRequest(undefined);
    setPreview(undefined);
    if (!isOn && moves === shownMoves) change(withFuture(game, []));
  }

  const lastMove = moves[played - 1];
  const arrow = (move: string | false | undefined, tone: Arrow["tone"]): Arrow[] => (move ? [{ move, tone }] : []);
  const arrows = [
    // A knight slides straight to the end of a run, so the way that it took is drawn.
    ...arrow(rules.includes("plays") && lastMove, "faint"),
    ...arrow(preview?.game === game && preview.move, "faint"),
    ...arrow(hint, "good"),
  ];
  const onMove = (move: string): void => change(play(game, move));
  const canHelp = state.board !== goal && !atStart.cause && !(isAsked && known.cause);
  const isShowing = playback.isRunning && moves === shownMoves;

  return (
    <div class="play">
      <Summary
        {...{ game, state, atStart, isAnalysing, hint }}
        known={isAsked ? known : undefined}
        isStuck={legal.length === 0}
        onUndo={() => playback.go(played - 1)}
        newPosition={newPositionButton}
      />
      <div class="stage">
        <PlayBoard
          {...{ legal, lastMove, arrows, onMove }}
          board={state.board}
          misplaced={marksMisplaced ? misplacedOn(state.board, goal) : []}
        />
      </div>
      <div class="card panel">
        <section>
          <Player {...playback} onRestart={() => open(game)} labels={say.player} />
          <div class="row">
            <Button icon={mdiLightbulbOutline} label={say.hint} onClick={canHelp && (() => askFor("hint"))} />
            <Button
              icon={mdiPlayCircleOutline}
              label={say.showSolution}
              onClick={canHelp && !isShowing && (() => askFor("solution"))}
            />
          </div>
        </section>

        <section>
          <div class="analysis">
            <Switch label={say.analysis} isOn={isAnalysing} onChange={switchAnalysis} />
            <p role="status">
              {isAnalysing && solution && <strong id="distance">{known.distance}</strong>}{" "}
              {isAnalysing && solution && say.toGoal(known.upperBound)}
            </p>
          </div>
          {(isAnalysing || (help && !solution)) && <SearchStatus job={job} known={known} onShow={show} />}
          {isAnalysing && (
            <Choices
              choices={analysis?.choices ?? legal.map((move) => ({ move }))}
              least={known.distance}
              onMove={onMove}
              onPreview={(move) => setPreview({ move, game })}
            />
          )}
        </section>

        <section>
          {newPositionControl}
          <Switch label={say.markMisplaced} isOn={marksMisplaced} onChange={setMarksMisplaced} />
          <details>
            <summary>{say.changeRules}</summary>
            <RulesPicker problem={game} onChange={open} />
          </details>
        </section>

        {moves.length > 0 && (
          <ol class="line" aria-label={say.moves}>
            {moves.map((move, index) => (
              <li key={index} class={index < played ? "" : "future"}>
                <button type="button" aria-current={index === played - 1} onClick={() => playback.go(index + 1)}>
                  {move}
                </button>
              </li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}

/** The button alone, and the whole control with its difficulty. */
function useNewPosition(problem: Problem, onOpen: (problem: Problem) => void): JSX.Element[] {
  const say = useWords(words);
  const { goal, rules } = problem;
  const [difficulty, setDifficulty] = usePreference("difficulty", DIFFICULTIES, "medium");
  const [wantedFor, setWantedFor] = useState<string>();
  const [unproven, setUnproven] = useState<string>();
  const isWanted = wantedFor === goal + rules;
  const { findings, ending, retry } = useJob("draw", isWanted ? { goal, rules, difficulty } : undefined);
  const drawn = findings.at(0);

  useLayoutEffect(() => {
    if (!drawn) return;
    setWantedFor(undefined);
    setUnproven(drawn.mayBeHarder ? drawn.start + goal + rules : undefined);
    onOpen({ start: drawn.start, goal, rules });
  }, [drawn]);

  const isDrawing = isWanted && !ending;
  const button = (): JSX.Element => (
    <Button
      icon={mdiShuffleVariant}
      label={isDrawing ? say.shuffling : say.newPosition}
      onClick={!isDrawing && (ending ? retry : () => setWantedFor(goal + rules))}
    />
  );
  const control = (
    <>
      <div class="row">
        {button()}
        <Select
          label={say.difficulty}
          choices={DIFFICULTIES}
          names={say.difficulties}
          chosen={difficulty}
          onChoose={setDifficulty}
        />
      </div>
      <Notice>{ending && !drawn && say.noPosition}</Notice>
      {unproven === problem.start + goal + rules && <p class="note">{say.mayBeHarder}</p>}
    </>
  );
  return [button(), control];
}
