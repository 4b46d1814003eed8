import type { JSX } from "preact";
import { squaresOf } from "../../index.js";
import { colourOf } from "./knight.js";

export interface Arrow {
  move: string;
  tone: "good" | "faint" | "flow";
  /** The kind of knight whose colour it has. */
  letter?: string;
}

/** Every jump has the same length, so one outline serves them all. A flow has many, which must be thin. */
const OUTLINE = "M.2 -.06H1.76V-.2L2.12 0L1.76 .2V.06H.2Z";
const THIN_OUTLINE = "M.3 -.035H1.75V-.11L2 0L1.75 .11V.035H.3Z";
/** Arrows of a flow that join the same two squares lie side by side, so many squares apart. */
const LANE = 0.17;

/** The shapes of the arrows, for a picture whose unit is one square. */
export function Arrows({ board, arrows }: { board: string; arrows: readonly Arrow[] }): JSX.Element[] {
  const jumps = arrows.flatMap((arrow) => {
    const route = squaresOf(board, arrow.move);
    return route.slice(1).map((to, i) => ({ ...arrow, from: route[i], to, line: `${[route[i], to].sort()}` }));
  });
  return jumps.map((jump, index) => {
    const { from, to, tone, letter, line } = jump;
    const degrees = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
    const alongside = tone === "flow" ? jumps.filter((other) => other.line === line) : [jump];
    const lane = (alongside.indexOf(jump) - (alongside.length - 1) / 2) * Math.sign(degrees);
    return (
      <path
        key={index}
        class={`arrow ${tone}`}
        style={letter && { fill: colourOf(letter), stroke: letter === "B" ? "#fff" : "#000" }}
        d={tone === "flow" ? THIN_OUTLINE : OUTLINE}
        transform={`translate(${from[1] + 0.5} ${from[0] + 0.5}) rotate(${degrees}) translate(0 ${lane * LANE})`}
      />
    );
  });
}
