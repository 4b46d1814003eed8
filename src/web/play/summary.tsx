import type { ComponentChildren, JSX } from "preact";
import type { GameState } from "../../library/moves.js";
import * as common from "../../messages/page/common.js";
import * as words from "../../messages/page/play.js";
import * as reasons from "../../messages/reasons.js";
import { Thumbnail } from "../board/board-view.js";
import { Button } from "../controls.js";
import { type Game, goTo } from "../game.js";
import { RulesNote } from "../rules.js";
import { useWords } from "../use-words.js";
import { type Known, useKnown } from "./known.js";

interface Props {
  game: Game;
  state: GameState;
  atStart: Known;
  /** About the position on the board, if the player has asked. */
  known: Known | undefined;
  isAnalysing: boolean;
  hint: string | undefined;
  isStuck: boolean;
  onUndo: () => void;
  newPosition: JSX.Element;
}

/** The goal, how the game stands, and a way on where it has none. */
export function Summary(props: Props): JSX.Element {
  const { game, state, atStart, known, isAnalysing, hint, isStuck, onUndo, newPosition } = props;
  const [say, sayCommon, sayReason] = [useWords(words), useWords(common), useWords(reasons)];
  const { goal, rules, played } = game;
  const lastMove = game.moves[played - 1];
  const before = useKnown(goTo(game, played - 1), isAnalysing && played > 0);
  // It is NaN until both distances are known.
  const loss = isAnalysing && played > 0 ? Number(known?.distance) + 1 - Number(before.distance) : 0;
  const cause = atStart.cause ?? known?.cause;
  const undo = <Button label={say.takeBack} onClick={onUndo} />;

  function verdict(): string | false {
    if (played === atStart.lowerBound) return say.optimal;
    if (atStart.distance !== undefined) return say.againstBest(played, atStart.distance);
    return atStart.lowerBound > 0 && say.bestIsOpen(atStart.lowerBound, Math.min(played, atStart.upperBound));
  }

  function standing(): [heading: string, detail: ComponentChildren, wayOn?: JSX.Element] {
    if (state.board === goal) {
      return played === 0 ? [say.alreadySolved, "", newPosition] : [say.finished(played), verdict()];
    }
    if (loss === Infinity) return [say.unsolvable, say.fatalMove(lastMove), undo];
    const wayOn = played > 0 && !atStart.cause ? undo : newPosition;
    if (cause) return [say.unsolvable, sayCommon.sentence(reasons.describeCause(cause, sayReason)), wayOn];
    const heading = played === 0 ? say.aim : say.played(played);
    if (isStuck) return [heading, say.stuck, wayOn];
    if (hint) return [heading, say.hintIs(hint)];
    const lostGround = loss > 0 && <span class="loss">{say.lostGround(lastMove, loss)}</span>;
    return [heading, lostGround || (atStart.distance !== undefined && say.canBeDoneIn(atStart.distance))];
  }

  const [heading, detail, wayOn] = standing();
  const isOn = state.board !== goal && !wayOn;
  return (
    <section class={`card summary ${state.board === goal ? "finished" : cause ? "lost" : ""}`}>
      <Thumbnail board={goal} label={sayCommon.goal} />
      <div>
        <div role="status">
          <p class="unseen">{lastMove}</p>
          <h2>{heading}</h2>
          <p>
            {detail} {isOn && state.turn && <b>{say.toMove[state.turn]}</b>}{" "}
            {isOn && state.runner && say.mayJumpOn(state.runner)}
          </p>
        </div>
        <RulesNote rules={rules} />
        {isOn && rules.length === 0 && <p class="note">{say.howToPlay}</p>}
        {wayOn}
      </div>
    </section>
  );
}
