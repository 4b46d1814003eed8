import type { ComponentChildren, JSX } from "preact";
import type { Position } from "../../puzzle/position.js";
import type { Job } from "../engine/use-job.js";
import type { Game } from "../game.js";

/** What every view knows. */
export interface ViewProps {
  game: Game;
  position: Position;
  analysis: Job<"analyse">;
  setGame: (game: Game) => void;
}

/** A large board, and a panel beside it. */
export function View({ board, children }: { board: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class="stage">{board}</div>
      <div class="panel">{children}</div>
    </>
  );
}
