import type { JSX } from "preact";
import { writeMove } from "../../notation/moves.js";
import type { Board } from "../../puzzle/board.js";
import type { Move } from "../../puzzle/move.js";
import { Button } from "../controls.js";
import type { Job } from "../engine/use-job.js";
import { useText } from "../text/use-text.js";

interface Props {
  board: Board;
  job: Job<"analyse">;
  onMove: (move: Move) => void;
  onPreview: (move: Move | undefined) => void;
}

/** The distance, and every legal move with the distance that it leads to. */
export function Analysis({ board, job, onMove, onPreview }: Props): JSX.Element {
  const text = useText();
  const { solution, distances = [] } = job.findings;
  const moves = [...distances].sort(([, a], [, b]) => a - b);
  return (
    <div class="analysis">
      <p class="distance" role="status">
        {solution && (
          <>
            <strong id="distance">{solution.length}</strong> {text.toGoal(solution.length)}
          </>
        )}
      </p>
      <ul class="options" aria-label={text.legalMoves}>
        {moves.map(([move, distance]) => (
          <li key={move}>
            <button
              type="button"
              class={distance < (solution?.length ?? 0) ? "option nearer" : "option"}
              title={text.leadsTo(writeMove(board, move), distance)}
              onClick={() => onMove(move)}
              onPointerEnter={() => onPreview(move)}
              onPointerLeave={() => onPreview(undefined)}
            >
              {writeMove(board, move)} <b>{distance}</b>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** How a search that takes a while is going, or why it has no answer. */
export function SearchStatus({ board, job }: Pick<Props, "board" | "job">): JSX.Element | null {
  const text = useText();
  const { findings, progress, ending } = job;
  if (findings.obstacle)
    return (
      <p class="notice" role="status">
        {text.unsolvable(board, findings.obstacle)}
      </p>
    );
  if (ending === "done") return null;

  if (ending) {
    return (
      <div class="search">
        <p role="status">
          {text.endings[ending]} {progress && !findings.solution && text.atLeast(progress.lowerBound)}
        </p>
        <Button label={text.retry} onClick={job.retry} />
      </div>
    );
  }
  return (
    <div class="search running">
      <p>{progress ? text.progress(progress.lowerBound, progress.nodes) : text.searching}</p>
      <Button label={text.cancel} onClick={job.cancel} />
      <progress aria-label={text.searching} />
    </div>
  );
}
