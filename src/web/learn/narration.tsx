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
import { type Moment, openListOf, sumOf } from "./moment.js";

// A moment of the search: what has just happened, the line of the algorithm, A*'s open list, and the position.

interface Props {
  algorithm: TraceChoice["algorithm"];
  moment: Moment;
  /** Whether all solutions are even, or all odd. */
  hasParity: boolean;
  isUnsolvable: boolean;
  hasStrongerHeuristic: boolean;
}

const OPEN_NODES_SHOWN = 7;

export function Narration({ algorithm, moment, hasParity, isUnsolvable, hasStrongerHeuristic }: Props): JSX.Element {
  const [say, { paragraph }] = [useWords(words), useWords(common)];
  const { iteration, previous, step, nodes, fates } = moment;
  const { threshold = 0 } = iteration;
  const { move, g, h, replaces } = nodes[step.node];
  const sum = say.sum(move, g, h);
  const parity = say.parity(threshold % 2 === 0);

  const sentences: Record<typeof step.event, (string | false)[]> = {
    threshold: previous
      ? [
          say.nothingWithin(previous.threshold ?? 0, previous.leastCut),
          hasParity && parity,
          say.nextThreshold(threshold),
        ]
      : [say.startEstimate(h), threshold > h && parity, say.firstThreshold(threshold)],
    cut: [sum, say.cut(threshold)],
    expand: [sum, algorithm === "ida" ? say.within(threshold) : say.lowest(step.node)],
    skip: [sum, say.skip],
    open: [
      sum,
      replaces === undefined
        ? say.open(step.node)
        : say[fates[replaces] === "replaced" ? "replaces" : "reopens"](step.node, nodes[replaces].g, replaces),
    ],
    goal: [sum, say.goal[algorithm](g)],
    exhausted: [say.exhausted[algorithm]],
    unfinished: [
      say.unfinished,
      isUnsolvable ? algorithm === "ida" && say.mayBeEndless : hasStrongerHeuristic && say.tryStronger,
    ],
  };
  return <p class={step.event}>{paragraph(sentences[step.event])}</p>;
}

/** The algorithm in a few lines, with the present one lit. */
export function Listing({ algorithm, moment: { step, previous }, hasParity }: Props): JSX.Element {
  const say = useWords(words);
  const lineOf: Partial<Record<typeof step.event, number>> =
    algorithm === "ida"
      ? { threshold: previous ? 3 : 0, cut: 6, goal: 7, expand: 8, skip: 8 }
      : { open: step.node === 0 ? 0 : 6, exhausted: 1, expand: 2, goal: 3 };
  return (
    <ol class="listing" aria-label={say.algorithms[algorithm]}>
      {say.listings[algorithm](hasParity).map((line, index) => (
        <li key={index} aria-current={index === lineOf[step.event]}>
          {line}
        </li>
      ))}
    </ol>
  );
}

export function OpenList({ moment }: Props): JSX.Element {
  const say = useWords(words);
  const open = openListOf(moment);
  return (
    <section class="open-list">
      <h3>{say.openList(open.length)}</h3>
      <p class="note">{say.openOrder}</p>
      <ol class="listing">
        {open.slice(0, OPEN_NODES_SHOWN).map((node, index) => (
          <li key={node} aria-current={index === 0 && moment.step.event !== "goal"}>
            #{node} {moment.nodes[node].move ?? say.root} <b>{sumOf(moment.nodes[node])}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

interface BoardProps extends Problem, Pick<TraceChoice, "heuristic"> {
  /** Without one, the start is shown. */
  node: TracedNode | undefined;
}

/** The position that the numbers are about, marked so that h can be counted on it, and the goal. */
export function NodeBoard({ start, goal, rules, heuristic, node }: BoardProps): JSX.Element {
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
