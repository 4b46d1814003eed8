import type { JSX } from "preact";
import * as words from "../../messages/page/learn.js";
import { grouped } from "../../messages/wording.js";
import { useJob } from "../engine/engine.js";
import type { Finding } from "../engine/jobs.js";
import type { Question } from "../game.js";
import { useWords } from "../use-words.js";

const WIDTH = 480;
const HEIGHT = 140;
const TOP = 18;
const LEFT = 30;
/** With room at each side for a label that is wider than its column. */
const VIEW_BOX = `-8 0 ${WIDTH + 16} ${TOP + HEIGHT + 22}`;
const MAX_LABELS = 16;

/** Labels under every few of the columns. */
function Axis({ labels, left }: { labels: readonly number[]; left: number }): JSX.Element[] {
  const every = labels.length <= MAX_LABELS ? 1 : 5 * Math.ceil(labels.length / MAX_LABELS / 5);
  return labels.map((label, i) => (
    <text key={label} x={left + ((i + 0.5) * (WIDTH - left)) / labels.length} y={TOP + HEIGHT + 17}>
      {i % every === 0 && label}
    </text>
  ));
}

type Trial = Finding<"compare">;

/** A bar that is cut off has a higher true count. */
type Bar = { heuristic: string; threshold: number; nodes: number; isCutOff: boolean };

function barsOf({ heuristic, iterations = [], status }: Trial): Bar[] {
  const cutOff = status === "stopped" && iterations.at(-1)?.depth;
  return iterations.map(({ depth, nodes }) => ({ heuristic, threshold: depth, nodes, isCutOff: depth === cutOff }));
}

/** IDA*'s nodes at each threshold under each heuristic. Totals are compared only over what every search finished. */
export function NodesChart({ question }: { question: Question }): JSX.Element | null {
  const say = useWords(words);
  const { findings: trials, ending } = useJob("compare", question);
  const bars = trials.flatMap(barsOf);
  if (bars.length === 0) return ending ? null : <p class="note">{say.counting}</p>;

  const thresholds = [...new Set(bars.map(({ threshold }) => threshold))].sort((a, b) => a - b);
  const firstUnfinished = Math.min(...bars.filter(({ isCutOff }) => isCutOff).map(({ threshold }) => threshold));
  const comparable = thresholds.filter((threshold) => threshold < firstUnfinished).pop();
  function countAt(at: number, trial: Trial): string {
    const own = barsOf(trial);
    const bar = own.find(({ threshold }) => threshold === at);
    return bar ? `${bar.isCutOff ? ">" : ""}${grouped(bar.nodes)}` : at < own[0]?.threshold ? "0" : "";
  }
  const totalWithin = (trial: Trial): number =>
    barsOf(trial).reduce((sum, { threshold, nodes }) => sum + (threshold < firstUnfinished ? nodes : 0), 0);
  const row = (label: string, cellOf: (trial: Trial) => string, kind = ""): JSX.Element => (
    <tr key={label} class={kind}>
      <th scope="row">{label}</th>
      {trials.map((trial) => (
        <td key={trial.heuristic}>{cellOf(trial)}</td>
      ))}
    </tr>
  );

  return (
    <section class="card chart nodes">
      <h2>{say.nodesChart}</h2>
      <NodeBars bars={bars} thresholds={thresholds} series={trials.map(({ heuristic }) => heuristic)} />
      <p class="note">
        {say.nodesNote} {firstUnfinished < Infinity && say.cutOffNote}{" "}
        {trials.some((trial) => countAt(thresholds[0], trial) === "0") && say.zeroNote} {!ending && say.counting}
      </p>
      <table>
        <tr>
          <th>{say.threshold}</th>
          {trials.map(({ heuristic }) => (
            <th key={heuristic} scope="col" class={`series ${heuristic}`}>
              {say.heuristics[heuristic]}
            </th>
          ))}
        </tr>
        {thresholds.map((at) => row(String(at), (trial) => countAt(at, trial)))}
        {firstUnfinished < Infinity &&
          comparable !== undefined &&
          row(say.totalUpTo(comparable), (trial) => grouped(totalWithin(trial)), "total")}
        {row(say.total, ({ status, nodes }) => (status === "stopped" ? say.cutOff : grouped(nodes)), "total")}
      </table>
    </section>
  );
}

function NodeBars({ bars, thresholds, series }: { bars: Bar[]; thresholds: number[]; series: string[] }): JSX.Element {
  const powers = Math.max(2, Math.ceil(Math.log10(Math.max(1, ...bars.map(({ nodes }) => nodes)))));
  const topOf = (nodes: number): number => TOP + (HEIGHT - 2) * (1 - Math.log10(Math.max(1, nodes)) / powers);
  const slot = (WIDTH - LEFT) / thresholds.length;
  const width = (0.8 * slot) / series.length;
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true">
      {Array.from({ length: powers + 1 }, (_, power) => (
        <g key={power} class="rule" transform={`translate(0 ${topOf(10 ** power)})`}>
          <line x1={LEFT} x2={WIDTH} />
          <text x={LEFT / 2} y={4}>
            10{"⁰¹²³⁴⁵⁶⁷⁸⁹"[power]}
          </text>
        </g>
      ))}
      {bars.map(({ heuristic, threshold, nodes, isCutOff }) => {
        const x = LEFT + (thresholds.indexOf(threshold) + 0.1) * slot + series.indexOf(heuristic) * width;
        return (
          <g key={`${heuristic} ${threshold}`} class={`series ${heuristic} ${isCutOff ? "cut-off" : ""}`}>
            <rect x={x} y={topOf(nodes)} width={0.9 * width} height={TOP + HEIGHT - topOf(nodes)} />
            {isCutOff && <path d={`M${x + 0.45 * width} ${topOf(nodes) - 14}l-5 10h10z`} />}
          </g>
        );
      })}
      <Axis labels={thresholds} left={LEFT} />
    </svg>
  );
}

export function CensusChart({ question: { goal, rules }, here }: { question: Question; here?: number }): JSX.Element {
  const say = useWords(words);
  const { findings, ending } = useJob("census", { goal, rules });
  const counts = findings.at(0);
  return (
    <section class="card chart">
      <h2>{say.census}</h2>
      {counts && <CensusBars counts={counts} here={here} />}
      <p class="note">
        {!counts && (ending ? say.noCensus : say.counting)}
        {counts && here !== undefined && say.youAreHere(here, counts[here])}
      </p>
    </section>
  );
}

function CensusBars({ counts, here }: { counts: readonly number[]; here: number | undefined }): JSX.Element {
  const say = useWords(words);
  const most = Math.max(...counts);
  const slot = WIDTH / counts.length;
  const topOf = (distance: number): number => TOP + HEIGHT - Math.max(1.5, (counts[distance] / most) * HEIGHT);
  const labels = counts.map((count, distance) => say.positionsAt(distance, count));
  return (
    <svg viewBox={VIEW_BOX} role="img" aria-label={labels.join("; ")}>
      {labels.map((label, distance) => (
        <rect
          key={distance}
          class={distance === here ? "here" : "census"}
          x={(distance + 0.1) * slot}
          y={topOf(distance)}
          width={0.8 * slot}
          height={TOP + HEIGHT - topOf(distance)}
        >
          <title>{label}</title>
        </rect>
      ))}
      {here !== undefined && <path class="here" d={`M${(here + 0.5) * slot} ${topOf(here) - 3}l-6 -10h12z`} />}
      <Axis labels={[...counts.keys()]} left={0} />
    </svg>
  );
}
