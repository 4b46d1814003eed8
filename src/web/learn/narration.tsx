import type { JSX } from "preact";
import type { TraceChoice } from "../../library/trace.js";
import * as common from "../../messages/page/common.js";
import * as words from "../../messages/page/learn.js";
import { useWords } from "../use-words.js";
import { type Moment, openListOf, sumOf } from "./moment.js";

// A moment of the search in words: what has just happened, the line of the algorithm, and A*'s open list.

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
        : say[fates[replaces] === "replaced" ? "replaces" : "reopens"](step.node, replaces, nodes[replaces].g),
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
