import { mdiLightbulbOutline, mdiPlayCircleOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { writeMove } from "../../notation/moves.js";
import type { Move } from "../../puzzle/move.js";
import { isSamePosition, type Position } from "../../puzzle/position.js";
import type { Arrow } from "../board/board-view.js";
import { PlayBoard } from "../board/play-board.js";
import { Thumbnail } from "../board/thumbnail.js";
import { Button, Player, Switch } from "../controls.js";
import type { Job } from "../engine/use-job.js";
import { type Game, goTo, lastMoveOf, newGame, play, withFuture } from "../game.js";
import { useText } from "../text/use-text.js";
import { useAutoplay } from "../use-autoplay.js";
import { usePreference } from "../use-preference.js";
import { Analysis, SearchStatus } from "./analysis.js";
import { NewPosition } from "./new-position.js";
import { View } from "./view.js";

const MOVE_MILLISECONDS = 650;

interface Props {
  game: Game;
  position: Position;
  analysis: Job<"analyse">;
  setGame: (game: Game) => void;
}

export function PlayView({ game, position, analysis, setGame }: Props): JSX.Element {
  const text = useText();
  const { puzzle, moves, played } = game;
  const { board, goal } = puzzle;
  const { solution = [], best } = analysis.findings;
  const lastMove = lastMoveOf(game);
  const isFinished = played > 0 && isSamePosition(position, goal);

  const [analysisIs, setAnalysis] = usePreference("analysis", ["shown", "hidden"], "shown");
  const [misplacedAre, setMisplaced] = usePreference("misplaced", ["marked", "plain"], "plain");
  const [isRunning, setRunning] = useAutoplay(
    game,
    played < moves.length,
    () => setGame(goTo(game, played + 1)),
    MOVE_MILLISECONDS,
  );
  useEffect(() => setRunning(false), [game.start]);
  // Each of these belongs to one position, and lapses with it.
  const [hinted, setHinted] = useState<Position>();
  const [preview, setPreview] = useState<{ move?: Move; position: Position }>();
  const hint = hinted === position ? solution.at(0) : undefined;
  const previewed = preview?.position === position ? preview.move : undefined;
  const arrows: Arrow[] = [];
  if (previewed !== undefined) arrows.push({ move: previewed, tone: "faint" });
  if (hint !== undefined) arrows.push({ move: hint, tone: "good" });

  function change(next: Game): void {
    setRunning(false);
    setGame(next);
  }

  function showSolution(): void {
    setGame(goTo(withFuture(game, solution), played + 1));
    setHinted(undefined);
    setRunning(true);
  }

  const onMove = (move: Move): void => change(play(game, move));
  return (
    <View
      board={
        <PlayBoard
          puzzle={puzzle}
          position={position}
          lastMove={lastMove}
          arrows={arrows}
          marksMisplaced={misplacedAre === "marked"}
          onMove={onMove}
        />
      }
    >
      <section class={isFinished ? "summary finished" : "summary"}>
        <figure>
          <Thumbnail board={board} position={goal} label={text.goal} />
          <figcaption>{text.goal}</figcaption>
        </figure>
        <div role="status">
          <h2>{isFinished ? text.finished(played) : text.played(played)}</h2>
          <p>
            {isFinished && best !== undefined && text.againstBest(played, best)}
            {!isFinished && (hint === undefined ? played === 0 && text.howToPlay : text.hintIs(writeMove(board, hint)))}
          </p>
          {lastMove !== undefined && <p class="unseen">{writeMove(board, lastMove)}</p>}
        </div>
      </section>

      <section>
        <Player
          at={played}
          length={moves.length}
          onGo={(to) => setGame(goTo(game, to))}
          isRunning={isRunning}
          onRun={setRunning}
          labels={{
            first: text.restart,
            back: text.undo,
            run: text.resume,
            pause: text.pause,
            on: text.redo,
            slider: text.moveSlider,
          }}
        />
        <div class="row">
          <Button
            icon={mdiLightbulbOutline}
            label={text.hint}
            isDisabled={solution.length === 0}
            onClick={() => setHinted(position)}
          />
          <Button
            icon={mdiPlayCircleOutline}
            label={text.showSolution}
            isDisabled={solution.length === 0}
            onClick={showSolution}
          />
        </div>
      </section>

      <section>
        <Switch
          label={text.analysis}
          isOn={analysisIs === "shown"}
          onChange={(isOn) => setAnalysis(isOn ? "shown" : "hidden")}
        />
        <SearchStatus board={board} job={analysis} />
        {analysisIs === "shown" && (
          <Analysis board={board} job={analysis} onMove={onMove} onPreview={(move) => setPreview({ move, position })} />
        )}
      </section>

      <section>
        <Switch
          label={text.markMisplaced}
          isOn={misplacedAre === "marked"}
          onChange={(isOn) => setMisplaced(isOn ? "marked" : "plain")}
        />
        <NewPosition puzzle={puzzle} onProblem={(problem) => change(newGame(problem))} />
      </section>

      {moves.length > 0 && (
        <section>
          <ol class="line" aria-label={text.moves}>
            {moves.map((move, index) => (
              <li key={index}>
                <button
                  type="button"
                  class={index < played ? "" : "future"}
                  aria-current={index === played - 1}
                  onClick={() => change(goTo(game, index + 1))}
                >
                  {writeMove(board, move)}
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
    </View>
  );
}
