import { mdiLightbulbOutline, mdiPlayCircleOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { newGame as begin, legalSteps } from "../../library/game.js";
import { problemUnder } from "../../library/problem.js";
import * as words from "../../messages/page/play.js";
import { isSamePosition } from "../../puzzle/position.js";
import type { Problem } from "../../puzzle/puzzle.js";
import type { Arrow } from "../board/arrows.js";
import { Button, Player, Switch } from "../controls.js";
import { useJob } from "../engine/use-job.js";
import { embarkOn, type Game, goTo, lastMoveOf, play, routeOf, withFuture } from "../game.js";
import { RulesPicker } from "../rules.js";
import { useToggle } from "../storage.js";
import { useAutoplay } from "../use-autoplay.js";
import { useWords } from "../use-words.js";
import { Choices, Distance, freeMoveOf, SearchStatus, useLostGround } from "./analysis.js";
import { NewPosition } from "./new-position.js";
import { PlayBoard } from "./play-board.js";
import { Summary } from "./summary.js";

const MOVE_MILLISECONDS = 650;

interface Props {
  game: Game;
  /** What was left to solve at the start and after each move. */
  problems: readonly Problem[];
  setGame: (game: Game) => void;
  /** The same, for a change that the browser's Back should undo. */
  visitGame: (game: Game) => void;
  onOpen: (problem: Problem) => void;
}

export function PlayScreen({ game, problems, setGame, visitGame, onOpen }: Props): JSX.Element {
  const say = useWords(words);
  const { puzzle, moves, played } = game;
  const problem = problems[played];
  const legalMoves = useMemo(() => legalSteps(begin(problem)).map(({ move }) => move), [problem]);
  const [isAnalysing, setAnalysing] = useToggle("analysis", "shown", "hidden");
  const [marksMisplaced, setMarksMisplaced] = useToggle("misplaced", "marked", "plain");

  // Each of these belongs to one moment of the game, and lapses with it.
  const [request, setRequest] = useState<{ help: "hint" | "solution"; game: Game }>();
  const [preview, setPreview] = useState<{ move?: string; game: Game }>();
  const [shownMoves, setShownMoves] = useState<readonly string[]>();
  const help = request?.game === game ? request.help : undefined;

  const job = useJob("analyse", isAnalysing || help ? problem : undefined);
  const analysis = job.findings.at(-1);
  const solution = analysis?.status === "solved" ? analysis.moves : undefined;
  const hint = help === "hint" ? (freeMoveOf(game, analysis) ?? solution?.at(0)) : undefined;
  const loss = useLostGround(game, isAnalysing ? problems[played - 1] : undefined, analysis);
  const isHopeless = analysis?.status === "unsolvable" || isSamePosition(problem.start, puzzle.goal);

  const advance = (): void => setGame(goTo(game, played + 1));
  const [isRunning, setRunning] = useAutoplay(game, played < moves.length, advance, MOVE_MILLISECONDS);
  useLayoutEffect(() => setRunning(false), [puzzle, game.start]);
  useLayoutEffect(() => {
    if (help === "solution" && solution) show(solution);
  }, [help, solution]);

  function show(line: readonly string[]): void {
    const next = embarkOn(game, line);
    setShownMoves(next.moves);
    visitGame(next);
    setRunning(true);
  }

  function change(next: Game): void {
    setRunning(false);
    setGame(next);
  }

  function switchAnalysis(isOn: boolean): void {
    setAnalysing(isOn);
    setRequest(undefined);
    setPreview(undefined);
    if (!isOn && moves === shownMoves) change(withFuture(game, []));
  }

  const lastMove = lastMoveOf(game);
  const arrows: Arrow[] = [
    // A knight slides straight to the end of a run, so the way that it took is drawn.
    { route: routeOf(puzzle.board, puzzle.rules.plays ? lastMove : undefined), tone: "faint" },
    { route: routeOf(puzzle.board, preview?.game === game ? preview.move : undefined), tone: "faint" },
    { route: routeOf(puzzle.board, hint), tone: "good" },
  ];
  const onMove = (move: string): void => change(play(game, move));

  return (
    <div class="play">
      <Summary
        game={game}
        problems={problems}
        analysis={analysis}
        hint={hint}
        loss={loss}
        isStuck={legalMoves.length === 0}
      />
      <div class="stage">
        <PlayBoard
          problem={problem}
          legalMoves={legalMoves}
          lastMove={lastMove}
          arrows={arrows}
          marksMisplaced={marksMisplaced}
          onMove={onMove}
        />
      </div>
      <div class="card panel">
        <section>
          <Player
            at={played}
            length={moves.length}
            onGo={(to) => setGame(goTo(game, to))}
            isRunning={isRunning}
            onRun={setRunning}
            onRestart={() => onOpen(game)}
            labels={say.player}
          />
          <div class="row">
            <Button
              icon={mdiLightbulbOutline}
              label={say.hint}
              isDisabled={isHopeless}
              onClick={() => setRequest({ help: "hint", game })}
            />
            <Button
              icon={mdiPlayCircleOutline}
              label={say.showSolution}
              isDisabled={isHopeless}
              onClick={() => setRequest({ help: "solution", game })}
            />
          </div>
        </section>

        <section>
          <div class="analysis">
            <Switch label={say.analysis} isOn={isAnalysing} onChange={switchAnalysis} />
            {isAnalysing && <Distance analysis={analysis} />}
          </div>
          {(isAnalysing || (help && !solution)) && <SearchStatus job={job} onShow={show} />}
          {isAnalysing && (
            <Choices
              legalMoves={legalMoves}
              analysis={analysis}
              onMove={onMove}
              onPreview={(move) => setPreview({ move, game })}
            />
          )}
        </section>

        <section>
          <NewPosition puzzle={puzzle} onOpen={onOpen} />
          <Switch label={say.markMisplaced} isOn={marksMisplaced} onChange={setMarksMisplaced} />
          <details>
            <summary>{say.changeRules}</summary>
            <RulesPicker
              rules={puzzle.rules.names}
              kinds={puzzle.kinds}
              onChange={(rules) => onOpen(problemUnder(game, rules))}
            />
          </details>
        </section>

        {moves.length > 0 && (
          <section>
            <ol class="line" aria-label={say.moves}>
              {moves.map((move, index) => (
                <li key={index}>
                  <button
                    type="button"
                    class={index < played ? "" : "future"}
                    aria-current={index === played - 1}
                    onClick={() => change(goTo(game, index + 1))}
                  >
                    {move}
                  </button>
                </li>
              ))}
            </ol>
          </section>
        )}
      </div>
    </div>
  );
}
