import type { JSX } from "preact";
import type { TraceChoice, TracedNode } from "../../library/trace.js";
import * as common from "../../messages/page/common.js";
import * as words from "../../messages/page/learn.js";
import { BoardView, Thumbnail } from "../board/board-view.js";
import { endsOf, misplacedOn } from "../board/grid.js";
import { Moves } from "../controls.js";
import type { Problem } from "../game.js";
import { RulesNote } from "../rules.js";
import { useWords } from "../use-words.js";

interface Props extends Problem, Pick<TraceChoice, "heuristic"> {
  /** Without one, the start is shown. */
  node: TracedNode | undefined;
}

/** The position that the numbers are about, marked so that h can be counted on it, and the goal. */
export function NodeBoard({ start, goal, rules, heuristic, node }: Props): JSX.Element {
  const [say, sayCommon] = [useWords(words), useWords(common)];
  const misplaced = node && heuristic === "misplaced" ? misplacedOn(node.board, goal) : [];
  const jumps = node?.jumps.filter(({ moves }) => moves.length > 0) ?? [];
  return (
    <>
      <section class="position">
        <figure>
          <BoardView
            board={node?.board ?? start}
            marks={{ last: endsOf(node?.move), misplaced }}
            arrows={jumps.flatMap(({ letter, against, moves }) =>
              moves.map((move) => ({ move, letter: against ? undefined : letter, tone: "flow" })),
            )}
          />
          <figcaption>{say.positionAfter(node?.g ?? 0, node?.move)}</figcaption>
        </figure>
        <Thumbnail board={goal} label={sayCommon.goal} />
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
      <section class="estimate" tabIndex={0}>
        {node && <p>{say.estimates[heuristic](node.h)}</p>}
        {jumps.map(({ letter, against, moves }) => (
          <p key={letter} class="note">
            <b>{say.jumpsOf(moves.length, letter, against)}</b> <Moves moves={moves} />
          </p>
        ))}
        <RulesNote rules={rules} />
      </section>
    </>
  );
}
